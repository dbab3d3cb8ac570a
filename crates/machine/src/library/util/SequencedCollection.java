package java.util;

public interface SequencedCollection<E> extends Collection<E> {
    default void addFirst(E item) { throw new UnsupportedOperationException(); }

    default void addLast(E item) { throw new UnsupportedOperationException(); }

    default E getFirst() { return Bounds.end(this, false, false); }

    default E getLast() { return Bounds.end(this, true, false); }

    default E removeFirst() { return Bounds.end(this, false, true); }

    default E removeLast() { return Bounds.end(this, true, true); }
}
