package java.util.stream;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

/** Implemented as a stream of Double objects. */
public sealed interface DoubleStream extends AutoCloseable permits Pipe.OfDouble {
    private Stream<Double> items() { return ((Pipe.OfDouble) this).items; }

    static DoubleStream of(double... items) { return Arrays.stream(items); }

    static DoubleStream of(double item) { return new Pipe.OfDouble(Stream.<Double>of(item)); }

    default Stream<Double> boxed() { return items().skip(0); }

    default DoubleStream filter(DoublePredicate test) {
        return new Pipe.OfDouble(items().filter(test::test));
    }

    default DoubleStream map(DoubleUnaryOperator function) {
        return items().mapToDouble(function::applyAsDouble);
    }

    default <U> Stream<U> mapToObj(DoubleFunction<? extends U> function) {
        return items().<U>map(function::apply);
    }

    default DoubleStream distinct() { return new Pipe.OfDouble(items().distinct()); }

    default DoubleStream sorted() { return new Pipe.OfDouble(items().sorted()); }

    default DoubleStream limit(long count) { return new Pipe.OfDouble(items().limit(count)); }

    default void forEach(DoubleConsumer action) { items().forEach(action::accept); }

    default double[] toArray() {
        Object[] boxes = items().toArray();
        double[] array = new double[boxes.length];
        for (int i = 0; i < array.length; i++) array[i] = (Double) boxes[i];
        return array;
    }

    default double reduce(double identity, DoubleBinaryOperator operator) {
        return items().reduce(identity, operator::applyAsDouble);
    }

    default OptionalDouble reduce(DoubleBinaryOperator operator) {
        return new OptionalDouble(items().reduce(operator::applyAsDouble));
    }

    default OptionalDouble min() { return reduce(Math::min); }

    default OptionalDouble max() { return reduce(Math::max); }

    default long count() { return items().count(); }

    default double sum() { return summaryStatistics().getSum(); }

    default DoubleSummaryStatistics summaryStatistics() {
        DoubleSummaryStatistics facts = new DoubleSummaryStatistics();
        forEach(facts);
        return facts;
    }

    default OptionalDouble average() {
        DoubleSummaryStatistics facts = summaryStatistics();
        return facts.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(facts.getAverage());
    }

    default boolean anyMatch(DoublePredicate test) { return items().anyMatch(test::test); }

    default boolean allMatch(DoublePredicate test) { return items().allMatch(test::test); }

    default boolean noneMatch(DoublePredicate test) { return items().noneMatch(test::test); }

    default OptionalDouble findFirst() { return new OptionalDouble(items().findFirst()); }

    default void close() { items().close(); }

    default DoubleStream takeWhile(DoublePredicate test) { return new Pipe.OfDouble(items().takeWhile(test::test)); }
    default DoubleStream dropWhile(DoublePredicate test) { return new Pipe.OfDouble(items().dropWhile(test::test)); }
    default DoubleStream sequential() { return this; }
    default void forEachOrdered(DoubleConsumer action) { forEach(action); }
    default OptionalDouble findAny() { return findFirst(); }
    static DoubleStream empty() { return new Pipe.OfDouble(Stream.<Double>empty()); }

    default DoubleStream flatMap(DoubleFunction<? extends DoubleStream> function) {
        return new Pipe.OfDouble(items().<Double>flatMap(item -> function.apply(item).boxed()));
    }

    default <R> R collect(Supplier<R> maker, ObjDoubleConsumer<R> adder, BiConsumer<R, R> combiner) {
        R result = maker.get();
        forEach(item -> adder.accept(result, item));
        return result;
    }

    default DoubleStream skip(long count) { return new Pipe.OfDouble(items().skip(count)); }
    default DoubleStream peek(DoubleConsumer action) { return new Pipe.OfDouble(items().peek(action::accept)); }
    default IntStream mapToInt(DoubleToIntFunction function) { return items().mapToInt(function::applyAsInt); }
    static DoubleStream generate(DoubleSupplier source) {
        return new Pipe.OfDouble(Stream.<Double>generate(source::getAsDouble));
    }
    static DoubleStream iterate(double seed, DoubleUnaryOperator next) { return iterate(seed, item -> true, next); }
    static DoubleStream concat(DoubleStream a, DoubleStream b) {
        return new Pipe.OfDouble(Stream.<Double>concat(a.items(), b.items()));
    }

    static DoubleStream iterate(double seed, DoublePredicate goesOn, DoubleUnaryOperator next) {
        return new Pipe.OfDouble(Stream.<Double>iterate(seed, goesOn::test, next::applyAsDouble));
    }
}
