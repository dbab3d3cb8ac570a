package java.util.stream;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;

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
}
