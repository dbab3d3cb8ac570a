package java.util;

public interface Deque<E> extends Queue<E>, SequencedCollection<E> {
    void addFirst(E item);

    void addLast(E item);

    E getFirst();

    E getLast();

    E removeFirst();

    E removeLast();

    boolean offerFirst(E item);

    boolean offerLast(E item);

    E pollFirst();

    E pollLast();

    E peekFirst();

    E peekLast();

    boolean removeFirstOccurrence(Object item);

    boolean removeLastOccurrence(Object item);

    void push(E item);

    E pop();

    Iterator<E> descendingIterator();
}
