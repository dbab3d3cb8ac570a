package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

public class ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private Object[] items;
    private int size;

    public ArrayList() { items = new Object[0]; }

    public ArrayList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        items = new Object[capacity];
    }

    public ArrayList(Collection<? extends E> source) {
        items = new Object[0];
        insert(0, source.toArray());
    }

    public int size() { return size; }

    public boolean isEmpty() { return size == 0; }

    public E get(int index) {
        if (index >= size || index < 0) throw Bounds.noItem(index, size);
        return (E) items[index];
    }

    public E set(int index, E item) {
        if (index >= size || index < 0) throw Bounds.noItem(index, size);
        Object old = items[index];
        items[index] = item;
        return (E) old;
    }

    public boolean add(E item) {
        if (size == items.length) reserve(1);
        items[size++] = item;
        modCount++;
        return true;
    }

    public void add(int index, E item) {
        open(Bounds.position(index, size), 1);
        items[index] = item;
    }

    public boolean addAll(Collection<? extends E> source) { return insert(size, source.toArray()); }

    public boolean addAll(int index, Collection<? extends E> source) {
        return insert(Bounds.position(index, size), source.toArray());
    }

    public E remove(int index) {
        if (index >= size || index < 0) throw Bounds.noItem(index, size);
        Object old = items[index];
        close(index, index + 1);
        return (E) old;
    }

    public boolean remove(Object item) {
        int index = find(item);
        if (index >= 0) close(index, index + 1);
        return index >= 0;
    }

    protected void removeRange(int from, int to) {
        if (from > to) throw new IndexOutOfBoundsException("From Index: " + from + " > To Index: " + to);
        close(from, to);
    }

    public void clear() { close(0, size); }

    public boolean removeIf(Predicate<? super E> test) {
        Object[] kept = survivors(this, test);
        if (kept.length == size) return false;
        items = kept;
        size = kept.length;
        modCount++;
        return true;
    }

    public boolean contains(Object item) { return indexOf(item) >= 0; }

    public int indexOf(Object item) { return find(item); }

    public Object[] toArray() { return resized(size); }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int expected = modCount;
        for (int i = 0; i < size && modCount == expected; i++) action.accept((E) items[i]);
        expect(this, expected);
    }

    public void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        int expected = modCount;
        for (int i = 0; i < size && modCount == expected; i++) items[i] = operator.apply((E) items[i]);
        expect(this, expected);
        modCount++;
    }

    public void sort(Comparator<? super E> order) {
        int expected = modCount;
        Sorter.sort(items, 0, size, order);
        expect(this, expected);
        modCount++;
    }

    public void ensureCapacity(int capacity) {
        if (capacity > items.length) items = resized(capacity);
    }

    public void trimToSize() {
        items = resized(size);
        modCount++;
    }

    public Object clone() {
        try {
            ArrayList<E> copy = (ArrayList<E>) super.clone();
            copy.items = resized(size);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            return null;
        }
    }

    public Iterator<E> iterator() { return new Walk<E>(this); }

    private int find(Object item) {
        for (int i = 0; i < size; i++) {
            if (item == null ? items[i] == null : item.equals(items[i])) return i;
        }
        return -1;
    }

    private Object[] resized(int length) {
        Object[] copy = new Object[length];
        System.arraycopy(items, 0, copy, 0, size);
        return copy;
    }

    private void reserve(int count) { items = resized(size + count + size / 2 + 4); }

    private void open(int index, int count) {
        if (size + count > items.length) reserve(count);
        System.arraycopy(items, index, items, index + count, size - index);
        size += count;
        modCount++;
    }

    private void close(int from, int to) {
        if (to != size) System.arraycopy(items, to, items, from, size - to);
        while (from++ < to) items[--size] = null;
        modCount++;
    }

    private boolean insert(int index, Object[] added) {
        open(index, added.length);
        System.arraycopy(added, 0, items, index, added.length);
        return added.length > 0;
    }

    /** Most loops use this iterator, so for speed it makes no calls. */
    private static final class Walk<E> implements Iterator<E> {
        private final ArrayList<E> list;
        private int next, expected;
        /** The value of `next` at the start, or after the last removal. */
        private int mark;

        Walk(ArrayList<E> list) {
            this.list = list;
            expected = list.modCount;
        }

        public boolean hasNext() { return next != list.size; }

        public E next() {
            ArrayList<E> list = this.list;
            if (list.modCount != expected) throw new ConcurrentModificationException();
            if (next >= list.size) throw new NoSuchElementException();
            return (E) list.items[next++];
        }

        public void remove() {
            if (next == mark) throw new IllegalStateException();
            expect(list, expected);
            list.remove(mark = --next);
            expected = list.modCount;
        }
    }
}
