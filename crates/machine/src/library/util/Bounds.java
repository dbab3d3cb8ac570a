package java.util;

/** The checks and messages that collections share. */
final class Bounds {
    static IndexOutOfBoundsException noItem(int index, int size) {
        return new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + size);
    }

    static IndexOutOfBoundsException noPosition(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    static IllegalArgumentException backwards(int from, int to) {
        return new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
    }

    static int item(int index, int size) {
        if (index < 0 || index >= size) throw noItem(index, size);
        return index;
    }

    /** A position is before, between or after the items. */
    static int position(int index, int size) {
        if (index < 0 || index > size) throw noPosition(index, size);
        return index;
    }

    static void range(int from, int to, int size) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size) throw new IndexOutOfBoundsException("toIndex = " + to);
        if (from > to) throw backwards(from, to);
    }

    static int first(List<?> list) {
        if (list.isEmpty()) throw new NoSuchElementException();
        return 0;
    }

    static int last(List<?> list) { return first(list) + list.size() - 1; }

    /** A collection's first or last item, found by iterating. */
    static <T> T end(Collection<T> items, boolean isLast, boolean removes) {
        Iterator<T> cursor = items.iterator();
        T item = cursor.next();
        while (isLast && cursor.hasNext()) item = cursor.next();
        if (removes) cursor.remove();
        return item;
    }

    static <T> T present(T item) {
        if (item == null) throw new NoSuchElementException();
        return item;
    }
}
