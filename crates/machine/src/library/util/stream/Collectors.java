package java.util.stream;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

public final class Collectors {
    private Collectors() {}

    private record Steps<T, A, R>(Supplier<A> supplier, BiConsumer<A, T> accumulator, Function<A, R> finisher)
            implements Collector<T, A, R> {}

    private static <T, A> Collector<T, A, A> into(Supplier<A> maker, BiConsumer<A, T> adder) {
        return new Steps<T, A, A>(maker, adder, result -> result);
    }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> maker) {
        return Collectors.<T, C>into(maker, (items, item) -> items.add(item));
    }

    public static <T> Collector<T, ?, List<T>> toList() {
        return Collectors.<T, List<T>>toCollection(() -> new ArrayList<T>());
    }

    public static <T> Collector<T, ?, Set<T>> toSet() {
        return Collectors.<T, Set<T>>toCollection(() -> new HashSet<T>());
    }

    public static Collector<CharSequence, ?, String> joining() { return joining(""); }

    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) {
        return joining(delimiter, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(
            CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        return new Steps<CharSequence, StringJoiner, String>(
                () -> new StringJoiner(delimiter, prefix, suffix), StringJoiner::add, StringJoiner::toString);
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(
            Function<? super T, ? extends U> function, Collector<? super U, A, R> next) {
        BiConsumer<A, T> adder = (result, item) -> next.accumulator().accept(result, function.apply(item));
        return new Steps<T, A, R>(next.supplier(), adder, next.finisher());
    }

    public static <T, A, R, S> Collector<T, A, S> collectingAndThen(
            Collector<T, A, R> first, Function<R, S> then) {
        return new Steps<T, A, S>(first.supplier(), first.accumulator(), first.finisher().<S>andThen(then));
    }

    /** Keeps a sum and a count. */
    private static <T, R> Collector<T, ?, R> tally(
            ToLongFunction<? super T> value, Function<long[], R> finisher) {
        return new Steps<T, long[], R>(() -> new long[2], (tally, item) -> {
            tally[0] += value.applyAsLong(item);
            tally[1]++;
        }, finisher);
    }

    private static <T> Collector<T, ?, Double> measure(
            ToDoubleFunction<? super T> value, Function<DoubleSummaryStatistics, Double> finisher) {
        return new Steps<T, DoubleSummaryStatistics, Double>(DoubleSummaryStatistics::new,
                (facts, item) -> facts.accept(value.applyAsDouble(item)), finisher);
    }

    public static <T> Collector<T, ?, Long> counting() { return Collectors.<T>summingLong(item -> 1); }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> value) {
        return Collectors.<T, Long>tally(value, tally -> tally[0]);
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> value) {
        return Collectors.<T, Integer>tally(item -> value.applyAsInt(item), tally -> (int) tally[0]);
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> value) {
        return Collectors.<T, Double>tally(
                item -> value.applyAsInt(item), tally -> (double) tally[0] / Math.max(tally[1], 1));
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> value) {
        return Collectors.<T>measure(value, DoubleSummaryStatistics::getSum);
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> value) {
        return Collectors.<T>measure(value, DoubleSummaryStatistics::getAverage);
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) {
        return groupingBy(key, Collectors.<T>toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
            Function<? super T, ? extends K> key, Collector<? super T, A, D> next) {
        return Collectors.<T, K, D, A, Map<K, D>>groupingBy(key, () -> new HashMap<K, D>(), next);
    }

    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> key, Supplier<M> maker, Collector<? super T, A, D> next) {
        return new Steps<T, Map<K, Object>, M>(() -> (Map<K, Object>) maker.get(), (groups, item) -> {
            K name = key.apply(item);
            Objects.requireNonNull(name, "element cannot be mapped to a null key");
            next.accumulator().accept((A) groups.computeIfAbsent(name, same -> next.supplier().get()), item);
        }, groups -> {
            groups.replaceAll((name, group) -> next.finisher().apply((A) group));
            return (M) groups;
        });
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> test) {
        return partitioningBy(test, Collectors.<T>toList());
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(
            Predicate<? super T> test, Collector<? super T, A, D> next) {
        Function<A, D> finisher = next.finisher();
        return new Steps<T, Object[], Map<Boolean, D>>(
                () -> new Object[] {next.supplier().get(), next.supplier().get()},
                (parts, item) -> next.accumulator().accept((A) parts[test.test(item) ? 1 : 0], item),
                parts -> Map.of(false, finisher.apply((A) parts[0]), true, finisher.apply((A) parts[1])));
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return Collectors.<T, Map<K, U>>into(() -> new HashMap<K, U>(), (map, item) -> {
            K name = key.apply(item);
            U added = value.apply(item), old = map.putIfAbsent(name, Objects.requireNonNull(added));
            if (old == null) return;
            throw new IllegalStateException(
                    "Duplicate key " + name + " (attempted merging values " + old + " and " + added + ")");
        });
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value, BinaryOperator<U> merger) {
        return Collectors.<T, K, U, Map<K, U>>toMap(key, value, merger, () -> new HashMap<K, U>());
    }

    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value,
            BinaryOperator<U> merger, Supplier<M> maker) {
        return Collectors.<T, M>into(
                maker, (map, item) -> map.merge(key.apply(item), value.apply(item), merger));
    }

    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return Collectors.<T, List<T>>gathered(items -> List.<T>copyOf(items));
    }
    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return Collectors.<T, Set<T>>gathered(items -> Set.<T>copyOf(items));
    }
    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
        return Collectors.<T>reducing(BinaryOperator.<T>minBy(order));
    }
    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
        return Collectors.<T>reducing(BinaryOperator.<T>maxBy(order));
    }
    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> operator) {
        return Collectors.<T, T>reducing(identity, item -> item, operator);
    }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> operator) {
        return new Steps<T, List<T>, Optional<T>>(() -> new ArrayList<T>(), (result, item) -> {
            result.add(result.isEmpty() ? item : operator.apply(result.removeLast(), item));
        }, result -> Optional.<T>ofNullable(result.isEmpty() ? null : result.get(0)));
    }

    public static <T, U> Collector<T, ?, U> reducing(
            U identity, Function<? super T, ? extends U> function, BinaryOperator<U> operator) {
        return new Steps<T, Object[], U>(()
                                                 -> new Object[] {identity},
                (result, item)
                        -> result[0] = operator.apply((U) result[0], function.apply(item)),
                result -> (U) result[0]);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value), map -> Map.<K, U>copyOf(map));
    }

    public static <T, A, R> Collector<T, ?, R> filtering(Predicate<? super T> test, Collector<? super T, A, R> next) {
        return new Steps<T, A, R>(next.supplier(), (result, item) -> {
            if (test.test(item)) next.accumulator().accept(result, item);
        }, next.finisher());
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> value) {
        return Collectors.<T, Double>tally(value, tally -> (double) tally[0] / Math.max(tally[1], 1));
    }

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> value) {
        return Collectors.<T, IntSummaryStatistics>into(
                IntSummaryStatistics::new, (facts, item) -> facts.accept(value.applyAsInt(item)));
    }

    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(ToDoubleFunction<? super T> value) {
        return Collectors.<T, DoubleSummaryStatistics>into(
                DoubleSummaryStatistics::new, (facts, item) -> facts.accept(value.applyAsDouble(item)));
    }

    private static <T, R> Collector<T, ?, R> gathered(Function<List<T>, R> finisher) {
        return new Steps<T, List<T>, R>(() -> new ArrayList<T>(), (items, item) -> items.add(item), finisher);
    }
}
