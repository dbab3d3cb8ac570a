package java.util;

import java.util.function.UnaryOperator;

public interface List<E> extends SequencedCollection<E> {
    E get(int index);

    E set(int index, E item);

    void add(int index, E item);

    boolean addAll(int index, Collection<? extends E> items);

    E remove(int index);

    int indexOf(Object item);

    int lastIndexOf(Object item);

    ListIterator<E> listIterator();

    ListIterator<E> listIterator(int index);

    List<E> subList(int from, int to);

    default void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        for (ListIterator<E> cursor = listIterator(); cursor.hasNext(); ) {
            cursor.set(operator.apply(cursor.next()));
        }
    }

    default void sort(Comparator<? super E> order) {
        Object[] items = toArray();
        Sorter.sort(items, 0, items.length, order);
        Collections.overwrite(this, items);
    }

    default void addFirst(E item) { add(0, item); }

    default void addLast(E item) { add(item); }

    default E getFirst() { return get(Bounds.first(this)); }

    default E getLast() { return get(Bounds.last(this)); }

    default E removeFirst() { return remove(Bounds.first(this)); }

    default E removeLast() { return remove(Bounds.last(this)); }

    default List<E> reversed() { return new ReversedList<E>(this); }

    static <E> List<E> copyOf(Collection<? extends E> items) { return Frozen.list(items.toArray()); }

    static <E> List<E> of() { return Frozen.list(); }

    static <E> List<E> of(E a) { return Frozen.list(new Object[] {a}); }

    static <E> List<E> of(E a, E b) { return Frozen.list(a, b); }

    static <E> List<E> of(E a, E b, E c) { return Frozen.list(a, b, c); }

    static <E> List<E> of(E a, E b, E c, E d) { return Frozen.list(a, b, c, d); }

    static <E> List<E> of(E a, E b, E c, E d, E e) { return Frozen.list(a, b, c, d, e); }

    static <E> List<E> of(E a, E b, E c, E d, E e, E f) { return Frozen.list(a, b, c, d, e, f); }

    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g) { return Frozen.list(a, b, c, d, e, f, g); }

    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h) {
        return Frozen.list(a, b, c, d, e, f, g, h);
    }

    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i) {
        return Frozen.list(a, b, c, d, e, f, g, h, i);
    }

    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i, E j) {
        return Frozen.list(a, b, c, d, e, f, g, h, i, j);
    }

    static <E> List<E> of(E... items) { return Frozen.list((Object[]) items); }
}
