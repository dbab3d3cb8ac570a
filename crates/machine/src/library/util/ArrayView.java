package java.util;

import java.io.Serializable;

/** An array as a list, whose size is fixed. */
final class ArrayView<E> extends AbstractList<E> implements RandomAccess, Serializable {
    private final E[] items;

    ArrayView(E[] items) { this.items = items; }

    public int size() { return items.length; }

    public E get(int index) { return items[index]; }

    public E set(int index, E item) {
        E old = items[index];
        items[index] = item;
        return old;
    }

    public Iterator<E> iterator() {
        return new Iterator<E>() {
            private int next;

            public boolean hasNext() { return next < items.length; }

            public E next() {
                if (next == items.length) throw new NoSuchElementException();
                return items[next++];
            }
        };
    }
}
