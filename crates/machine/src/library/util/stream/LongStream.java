package java.util.stream;

import java.util.Arrays;
import java.util.OptionalLong;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;

/** Implemented as a stream of Long objects. */
public sealed interface LongStream extends AutoCloseable permits Pipe.OfLong {
    private Stream<Long> items() { return ((Pipe.OfLong) this).items; }

    static LongStream of(long... items) { return Arrays.stream(items); }

    static LongStream of(long item) { return new Pipe.OfLong(Stream.<Long>of(item)); }

    static LongStream range(long from, long to) {
        return new Pipe.OfLong(Pipe.<Long>indexed(from, to, true, index -> index));
    }

    static LongStream rangeClosed(long from, long to) {
        return to == Long.MAX_VALUE ? range(from - 1, to).map(item -> item + 1) : range(from, to + 1);
    }

    default Stream<Long> boxed() { return items().skip(0); }

    default LongStream filter(LongPredicate test) { return new Pipe.OfLong(items().filter(test::test)); }

    default LongStream map(LongUnaryOperator function) { return items().mapToLong(function::applyAsLong); }

    default <U> Stream<U> mapToObj(LongFunction<? extends U> function) {
        return items().<U>map(function::apply);
    }

    default LongStream distinct() { return new Pipe.OfLong(items().distinct()); }

    default LongStream sorted() { return new Pipe.OfLong(items().sorted()); }

    default LongStream limit(long count) { return new Pipe.OfLong(items().limit(count)); }

    default void forEach(LongConsumer action) { items().forEach(action::accept); }

    default long[] toArray() {
        Object[] boxes = items().toArray();
        long[] array = new long[boxes.length];
        for (int i = 0; i < array.length; i++) array[i] = (Long) boxes[i];
        return array;
    }

    default long reduce(long identity, LongBinaryOperator operator) {
        return items().reduce(identity, operator::applyAsLong);
    }

    default OptionalLong reduce(LongBinaryOperator operator) {
        return new OptionalLong(items().reduce(operator::applyAsLong));
    }

    default OptionalLong min() { return reduce(Math::min); }

    default OptionalLong max() { return reduce(Math::max); }

    default long count() { return items().count(); }

    default long sum() { return reduce(0, (a, b) -> a + b); }

    default boolean anyMatch(LongPredicate test) { return items().anyMatch(test::test); }

    default boolean allMatch(LongPredicate test) { return items().allMatch(test::test); }

    default boolean noneMatch(LongPredicate test) { return items().noneMatch(test::test); }

    default OptionalLong findFirst() { return new OptionalLong(items().findFirst()); }

    default void close() { items().close(); }
}
