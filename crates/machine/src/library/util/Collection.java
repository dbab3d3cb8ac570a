package java.util;

import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Pipe;
import java.util.stream.Stream;

public interface Collection<E> extends Iterable<E> {
    int size();

    boolean isEmpty();

    boolean contains(Object item);

    Object[] toArray();

    <T> T[] toArray(T[] array);

    default <T> T[] toArray(IntFunction<T[]> maker) { return toArray(maker.apply(0)); }

    boolean add(E item);

    boolean remove(Object item);

    boolean containsAll(Collection<?> items);

    boolean addAll(Collection<? extends E> items);

    boolean removeAll(Collection<?> items);

    boolean retainAll(Collection<?> items);

    void clear();

    default boolean removeIf(Predicate<? super E> test) { return AbstractCollection.removeEach(this, test); }

    default Stream<E> stream() { return Pipe.of(this); }
}
