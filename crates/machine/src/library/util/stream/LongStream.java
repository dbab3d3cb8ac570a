package java.util.stream;

import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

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

    default LongStream takeWhile(LongPredicate test) { return new Pipe.OfLong(items().takeWhile(test::test)); }
    default LongStream dropWhile(LongPredicate test) { return new Pipe.OfLong(items().dropWhile(test::test)); }
    default LongStream sequential() { return this; }
    default void forEachOrdered(LongConsumer action) { forEach(action); }
    default OptionalLong findAny() { return findFirst(); }
    static LongStream empty() { return new Pipe.OfLong(Stream.<Long>empty()); }

    default LongStream flatMap(LongFunction<? extends LongStream> function) {
        return new Pipe.OfLong(items().<Long>flatMap(item -> function.apply(item).boxed()));
    }

    default <R> R collect(Supplier<R> maker, ObjLongConsumer<R> adder, BiConsumer<R, R> combiner) {
        R result = maker.get();
        forEach(item -> adder.accept(result, item));
        return result;
    }

    default LongStream skip(long count) { return new Pipe.OfLong(items().skip(count)); }
    default LongStream peek(LongConsumer action) { return new Pipe.OfLong(items().peek(action::accept)); }
    default IntStream mapToInt(LongToIntFunction function) { return items().mapToInt(function::applyAsInt); }
    static LongStream generate(LongSupplier source) {
        return new Pipe.OfLong(Stream.<Long>generate(source::getAsLong));
    }
    static LongStream iterate(long seed, LongUnaryOperator next) { return iterate(seed, item -> true, next); }
    static LongStream concat(LongStream a, LongStream b) {
        return new Pipe.OfLong(Stream.<Long>concat(a.items(), b.items()));
    }

    static LongStream iterate(long seed, LongPredicate goesOn, LongUnaryOperator next) {
        return new Pipe.OfLong(Stream.<Long>iterate(seed, goesOn::test, next::applyAsLong));
    }

    default DoubleStream asDoubleStream() { return items().mapToDouble(item -> item); }

    default LongSummaryStatistics summaryStatistics() {
        LongSummaryStatistics facts = new LongSummaryStatistics();
        forEach(facts);
        return facts;
    }

    default OptionalDouble average() {
        LongSummaryStatistics facts = summaryStatistics();
        return facts.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(facts.getAverage());
    }
}
