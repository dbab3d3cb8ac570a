package java.util;

public interface NavigableSet<E> extends SortedSet<E> {
    E lower(E item);

    E floor(E item);

    E ceiling(E item);

    E higher(E item);

    E pollFirst();

    E pollLast();

    NavigableSet<E> descendingSet();

    Iterator<E> descendingIterator();

    NavigableSet<E> subSet(E from, boolean hasFrom, E to, boolean hasTo);

    NavigableSet<E> headSet(E to, boolean hasTo);

    NavigableSet<E> tailSet(E from, boolean hasFrom);

    default NavigableSet<E> reversed() { return descendingSet(); }
}
