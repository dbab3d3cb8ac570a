package java.util.stream;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** The commonest operations work on plain numbers, and the others on a stream of Integer objects. */
public sealed interface IntStream extends AutoCloseable permits Pipe.OfInt {
    private Pipe.OfInt pipe() { return (Pipe.OfInt) this; }
    private Stream<Integer> items() { return pipe().boxes(); }

    static IntStream of(int... items) { return Arrays.stream(items); }

    static IntStream of(int item) { return new Pipe.OfInt(Stream.<Integer>of(item)); }

    static IntStream range(int from, int to) { return counting(from, to); }
    static IntStream rangeClosed(int from, int to) { return counting(from, to + 1L); }

    private static IntStream counting(long from, long to) {
        return new Pipe.OfInt(new LongSupplier() {
            private long next = from;

            public long getAsLong() { return next < to ? next++ : Pipe.OfInt.END; }
        }, () -> Math.max(to - from, 0), true);
    }

    static IntStream generate(IntSupplier source) {
        return new Pipe.OfInt(Stream.<Integer>generate(source::getAsInt));
    }

    static IntStream iterate(int seed, IntUnaryOperator next) { return iterate(seed, item -> true, next); }

    static IntStream iterate(int seed, IntPredicate goesOn, IntUnaryOperator next) {
        return new Pipe.OfInt(Stream.<Integer>iterate(seed, goesOn::test, next::applyAsInt));
    }

    static IntStream concat(IntStream a, IntStream b) {
        return new Pipe.OfInt(Stream.<Integer>concat(a.items(), b.items()));
    }

    default LongStream mapToLong(IntToLongFunction function) {
        return items().mapToLong(function::applyAsLong);
    }

    default DoubleStream mapToDouble(IntToDoubleFunction function) {
        return items().mapToDouble(function::applyAsDouble);
    }

    default DoubleStream asDoubleStream() { return mapToDouble(item -> item); }

    default IntStream peek(IntConsumer action) { return new Pipe.OfInt(items().peek(action::accept)); }

    default IntStream skip(long count) { return new Pipe.OfInt(items().skip(count)); }

    default Stream<Integer> boxed() { return items().skip(0); }

    default IntStream filter(IntPredicate test) {
        LongSupplier source = pipe().take();
        return new Pipe.OfInt(() -> {
            long item = source.getAsLong();
            while (item != Pipe.OfInt.END && !test.test((int) item)) item = source.getAsLong();
            return item;
        }, null, pipe().isSorted);
    }

    default IntStream map(IntUnaryOperator function) {
        LongSupplier source = pipe().take();
        return new Pipe.OfInt(() -> {
            long item = source.getAsLong();
            return item == Pipe.OfInt.END ? item : function.applyAsInt((int) item);
        }, pipe().size, false);
    }

    default <U> Stream<U> mapToObj(IntFunction<? extends U> function) {
        return items().<U>map(function::apply);
    }

    default IntStream distinct() { return new Pipe.OfInt(items().distinct()); }

    default IntStream sorted() { return new Pipe.OfInt(items().sorted()); }

    default IntStream limit(long count) { return new Pipe.OfInt(items().limit(count)); }

    default void forEach(IntConsumer action) {
        LongSupplier source = pipe().take();
        for (long item; (item = source.getAsLong()) != Pipe.OfInt.END; ) action.accept((int) item);
    }

    default int[] toArray() {
        Object[] boxes = items().toArray();
        int[] array = new int[boxes.length];
        for (int i = 0; i < array.length; i++) array[i] = (Integer) boxes[i];
        return array;
    }

    default int reduce(int identity, IntBinaryOperator operator) {
        LongSupplier source = pipe().take();
        for (long item; (item = source.getAsLong()) != Pipe.OfInt.END;) {
            identity = operator.applyAsInt(identity, (int) item);
        }
        return identity;
    }

    default OptionalInt reduce(IntBinaryOperator operator) {
        return new OptionalInt(items().reduce(operator::applyAsInt));
    }

    default OptionalInt min() { return reduce(Math::min); }

    default OptionalInt max() { return reduce(Math::max); }

    default long count() { return items().count(); }

    default int sum() { return reduce(0, (a, b) -> a + b); }

    default IntSummaryStatistics summaryStatistics() {
        IntSummaryStatistics facts = new IntSummaryStatistics();
        forEach(facts);
        return facts;
    }

    default OptionalDouble average() {
        IntSummaryStatistics facts = summaryStatistics();
        return facts.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(facts.getAverage());
    }

    default boolean anyMatch(IntPredicate test) { return items().anyMatch(test::test); }

    default boolean allMatch(IntPredicate test) { return items().allMatch(test::test); }

    default boolean noneMatch(IntPredicate test) { return items().noneMatch(test::test); }

    default OptionalInt findFirst() { return new OptionalInt(items().findFirst()); }

    default void close() { pipe().shut(); }

    default IntStream takeWhile(IntPredicate test) { return new Pipe.OfInt(items().takeWhile(test::test)); }
    default IntStream dropWhile(IntPredicate test) { return new Pipe.OfInt(items().dropWhile(test::test)); }
    default IntStream sequential() { return this; }
    default void forEachOrdered(IntConsumer action) { forEach(action); }
    default OptionalInt findAny() { return findFirst(); }
    static IntStream empty() { return new Pipe.OfInt(Stream.<Integer>empty()); }

    default IntStream flatMap(IntFunction<? extends IntStream> function) {
        return new Pipe.OfInt(items().<Integer>flatMap(item -> function.apply(item).boxed()));
    }

    default <R> R collect(Supplier<R> maker, ObjIntConsumer<R> adder, BiConsumer<R, R> combiner) {
        R result = maker.get();
        forEach(item -> adder.accept(result, item));
        return result;
    }

    default LongStream asLongStream() { return mapToLong(item -> item); }
}
