package java.util;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    protected transient int modCount;

    protected AbstractList() {}

    public abstract E get(int index);

    public E set(int index, E item) { throw new UnsupportedOperationException(); }

    public void add(int index, E item) { throw new UnsupportedOperationException(); }

    public E remove(int index) { throw new UnsupportedOperationException(); }

    public boolean add(E item) {
        add(size(), item);
        return true;
    }

    public boolean addAll(int index, Collection<? extends E> items) {
        int start = Bounds.position(index, size());
        for (E item : items) add(index++, item);
        return index > start;
    }

    public int indexOf(Object item) {
        ListIterator<E> cursor = listIterator();
        return seek(cursor, item) ? cursor.previousIndex() : -1;
    }

    public int lastIndexOf(Object item) {
        for (ListIterator<E> cursor = listIterator(size()); cursor.hasPrevious(); ) {
            E other = cursor.previous();
            if (item == null ? other == null : item.equals(other)) return cursor.nextIndex();
        }
        return -1;
    }

    public void clear() { removeRange(0, size()); }

    protected void removeRange(int from, int to) {
        for (ListIterator<E> cursor = listIterator(from); from < to; from++) {
            cursor.next();
            cursor.remove();
        }
    }

    public Iterator<E> iterator() { return new Cursor(0); }

    public ListIterator<E> listIterator() { return listIterator(0); }

    public ListIterator<E> listIterator(int index) { return new Cursor(Bounds.position(index, size())); }

    public List<E> subList(int from, int to) {
        Bounds.range(from, to, size());
        return new SubList<E>(this, from, to);
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof List<?> list)) return false;
        Iterator<?> theirs = list.iterator();
        for (E item : this) {
            if (!theirs.hasNext() || !Objects.equals(item, theirs.next())) return false;
        }
        return !theirs.hasNext();
    }

    public int hashCode() {
        int hash = 1;
        for (E item : this) hash = 31 * hash + Objects.hashCode(item);
        return hash;
    }

    static void expect(AbstractList<?> list, int modCount) {
        if (list.modCount != modCount) throw new ConcurrentModificationException();
    }

    class Cursor implements ListIterator<E> {
        int next;
        /** The index of the item that was returned last, or -1 if there is none to change. */
        int last = -1;
        int expected = modCount;

        Cursor(int next) { this.next = next; }

        public boolean hasNext() { return next != size(); }

        public boolean hasPrevious() { return next != 0; }

        public int nextIndex() { return next; }

        public int previousIndex() { return next - 1; }

        public E next() {
            E item = visit(next);
            next++;
            return item;
        }

        public E previous() {
            E item = visit(next - 1);
            next--;
            return item;
        }

        private E visit(int index) {
            expect(AbstractList.this, expected);
            if (index < 0 || index >= size()) throw new NoSuchElementException();
            last = index;
            return get(index);
        }

        private int current() {
            if (last < 0) throw new IllegalStateException();
            expect(AbstractList.this, expected);
            return last;
        }

        public void remove() {
            AbstractList.this.remove(current());
            moveTo(last);
        }

        public void set(E item) { AbstractList.this.set(current(), item); }

        public void add(E item) {
            expect(AbstractList.this, expected);
            AbstractList.this.add(next, item);
            moveTo(next + 1);
        }

        private void moveTo(int index) {
            next = index;
            last = -1;
            expected = modCount;
        }
    }
}
