package java.util;

/** A view of a list from its other end. */
final class ReversedList<E> extends AbstractList<E> {
    private final List<E> list;

    ReversedList(List<E> list) { this.list = list; }

    private int mirror(int index) { return size() - 1 - Bounds.item(index, size()); }

    public int size() { return list.size(); }

    public E get(int index) { return list.get(mirror(index)); }

    public E set(int index, E item) { return list.set(mirror(index), item); }

    public void add(int index, E item) { list.add(size() - Bounds.position(index, size()), item); }

    public E remove(int index) { return list.remove(mirror(index)); }

    public void sort(Comparator<? super E> order) { list.sort(Collections.reverseOrder(order)); }

    public Iterator<E> iterator() { return new Backwards<E>(list.listIterator(size())); }

    public List<E> subList(int from, int to) {
        if (from < 0 || from > to || to > size()) {
            throw new IndexOutOfBoundsException(
                    "Range [" + from + ", " + to + ") out of bounds for length " + size());
        }
        return list.subList(size() - to, size() - from).reversed();
    }

    public List<E> reversed() { return list; }

    static final class Backwards<E> implements Iterator<E> {
        private final ListIterator<E> cursor;

        Backwards(ListIterator<E> cursor) { this.cursor = cursor; }

        public boolean hasNext() { return cursor.hasPrevious(); }

        public E next() { return cursor.previous(); }

        public void remove() { cursor.remove(); }
    }
}
