package java.util;

import java.util.function.Predicate;

public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();

    public abstract int size();

    public boolean isEmpty() { return size() == 0; }

    public boolean contains(Object item) { return seek(iterator(), item); }

    public Object[] toArray() {
        Object[] array = new Object[size()];
        int index = 0;
        for (E item : this) array[index++] = item;
        return array;
    }

    public <T> T[] toArray(T[] array) {
        Object[] items = toArray();
        if (array.length < items.length) array = Arrays.newArray(array, items.length);
        System.arraycopy(items, 0, array, 0, items.length);
        if (array.length > items.length) array[items.length] = null;
        return array;
    }

    public boolean add(E item) { throw new UnsupportedOperationException(); }

    public boolean remove(Object item) { return removeNext(iterator(), item); }

    public boolean containsAll(Collection<?> items) {
        for (Object item : items) {
            if (!contains(item)) return false;
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> items) {
        boolean hasChanged = false;
        for (E item : items) hasChanged |= add(item);
        return hasChanged;
    }

    public boolean removeAll(Collection<?> items) {
        Objects.requireNonNull(items);
        return removeIf(item -> items.contains(item));
    }

    public boolean retainAll(Collection<?> items) {
        Objects.requireNonNull(items);
        return removeIf(item -> !items.contains(item));
    }

    public void clear() { removeEach(this, item -> true); }

    public String toString() {
        StringBuilder text = new StringBuilder("[");
        for (Iterator<E> cursor = iterator(); cursor.hasNext(); ) {
            Object item = cursor.next();
            text.append(item == this ? "(this Collection)" : item);
            if (cursor.hasNext()) text.append(", ");
        }
        return text.append(']').toString();
    }

    /** Moves a cursor past the next item that is equal, if there is one. */
    static boolean seek(Iterator<?> cursor, Object item) {
        while (cursor.hasNext()) {
            Object other = cursor.next();
            if (item == null ? other == null : item.equals(other)) return true;
        }
        return false;
    }

    static boolean removeNext(Iterator<?> cursor, Object item) {
        boolean isFound = seek(cursor, item);
        if (isFound) cursor.remove();
        return isFound;
    }

    static <E> boolean removeEach(Collection<E> items, Predicate<? super E> test) {
        Objects.requireNonNull(test);
        boolean hasChanged = false;
        for (Iterator<E> cursor = items.iterator(); cursor.hasNext(); ) {
            if (test.test(cursor.next())) {
                cursor.remove();
                hasChanged = true;
            }
        }
        return hasChanged;
    }

    /** The items that fail a test, for collections that test every item before they remove any. */
    static <E> Object[] survivors(Collection<E> items, Predicate<? super E> test) {
        Objects.requireNonNull(test);
        ArrayList<E> kept = new ArrayList<E>();
        items.forEach(item -> {
            if (!test.test(item)) kept.add(item);
        });
        return kept.toArray();
    }
}
