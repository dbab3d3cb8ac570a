package java.util.stream;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/** Pipe is the only class that implements this, so the operations are written here. */
public sealed interface Stream<T> extends AutoCloseable permits Pipe {
    private Pipe<T> pipe() { return (Pipe<T>) this; }

    static <T> Stream<T> empty() { return Pipe.<T>indexed(0, 0, false, index -> null); }

    static <T> Stream<T> of(T item) { return Pipe.<T>indexed(0, 1, false, index -> item); }

    static <T> Stream<T> of(T... items) { return Arrays.stream(items); }

    static <T> Stream<T> generate(Supplier<? extends T> source) {
        return new Pipe<T>(() -> source.get(), null, false);
    }

    static <T> Stream<T> iterate(T seed, UnaryOperator<T> next) { return iterate(seed, item -> true, next); }

    static <T> Stream<T> iterate(T seed, Predicate<? super T> goesOn, UnaryOperator<T> next) {
        Object[] last = {Pipe.END};
        Supplier<Object> source = () -> last[0] = last[0] == Pipe.END ? seed : next.apply((T) last[0]);
        return new Pipe<T>(source, null, false).takeWhile(goesOn);
    }

    static <T> Stream<T> concat(Stream<? extends T> a, Stream<? extends T> b) {
        Supplier<Long> sizeA = a.pipe().size, sizeB = b.pipe().size;
        Pipe<T> both = (Pipe<T>) Stream.<Stream<? extends T>>of(a, b).<T>flatMap(part -> part);
        if (sizeA != null && sizeB != null) both.size = () -> sizeA.get() + sizeB.get();
        return both;
    }

    default Stream<T> filter(Predicate<? super T> test) {
        Supplier<Object> source = pipe().take();
        return new Pipe<T>(() -> {
            Object item = source.get();
            while (item != Pipe.END && !test.test((T) item)) item = source.get();
            return item;
        }, null, pipe().isSorted);
    }

    default <R> Stream<R> map(Function<? super T, ? extends R> function) {
        Supplier<Object> source = pipe().take();
        return new Pipe<R>(() -> {
            Object item = source.get();
            return item == Pipe.END ? item : function.apply((T) item);
        }, pipe().size, false);
    }

    default IntStream mapToInt(ToIntFunction<? super T> function) {
        return new Pipe.OfInt(this.<Integer>map(item -> function.applyAsInt(item)));
    }

    default LongStream mapToLong(ToLongFunction<? super T> function) {
        return new Pipe.OfLong(this.<Long>map(item -> function.applyAsLong(item)));
    }

    default DoubleStream mapToDouble(ToDoubleFunction<? super T> function) {
        return new Pipe.OfDouble(this.<Double>map(item -> function.applyAsDouble(item)));
    }

    default <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> function) {
        Supplier<Object> outer = pipe().take();
        Supplier<?>[] inner = {null};
        return new Pipe<R>(() -> {
            while (true) {
                Object item = inner[0] == null ? Pipe.END : inner[0].get();
                if (item != Pipe.END || (item = outer.get()) == Pipe.END) return item;
                Stream<?> part = function.apply((T) item);
                inner[0] = part == null ? null : part.pipe().take();
            }
        }, null, false);
    }

    default IntStream flatMapToInt(Function<? super T, ? extends IntStream> function) {
        return new Pipe.OfInt(this.<Integer>flatMap(item -> function.apply(item).boxed()));
    }

    default Stream<T> peek(Consumer<? super T> action) {
        Stream<T> peeked = filter(item -> {
            action.accept(item);
            return true;
        });
        peeked.pipe().size = pipe().size;
        return peeked;
    }

    default Stream<T> distinct() {
        HashSet<T> seen = new HashSet<T>();
        return filter(item -> seen.add(item));
    }

    default Stream<T> sorted() {
        Stream<T> sorted = pipe().isSorted ? skip(0) : sorted((a, b) -> ((Comparable<T>) a).compareTo(b));
        sorted.pipe().isSorted = true;
        return sorted;
    }

    default Stream<T> sorted(Comparator<? super T> order) {
        Stream<T> unsorted = skip(0);
        return new Pipe<T>(Pipe.later(() -> {
            ArrayList<T> items = unsorted.listed();
            items.sort(order);
            return items.stream();
        }), pipe().size, false);
    }

    default Stream<T> limit(long count) {
        if (count < 0) throw new IllegalArgumentException("" + count);
        Supplier<Object> source = pipe().take();
        Supplier<Long> size = pipe().size;
        long[] left = {count};
        return new Pipe<T>(() -> left[0]-- > 0 ? source.get() : Pipe.END,
                size == null ? null : () -> Math.min(size.get(), count), pipe().isSorted);
    }

    default Stream<T> skip(long count) {
        if (count < 0) throw new IllegalArgumentException("" + count);
        Supplier<Long> size = pipe().size;
        long[] left = {count};
        Stream<T> rest = filter(item -> left[0]-- <= 0);
        if (size != null) rest.pipe().size = () -> Math.max(size.get() - count, 0);
        return rest;
    }

    default Stream<T> takeWhile(Predicate<? super T> test) {
        Supplier<Object> source = pipe().take();
        return new Pipe<T>(() -> {
            Object item = source.get();
            return item != Pipe.END && test.test((T) item) ? item : Pipe.END;
        }, null, pipe().isSorted);
    }

    default void forEach(Consumer<? super T> action) {
        Supplier<Object> source = pipe().take();
        for (Object item; (item = source.get()) != Pipe.END; ) action.accept((T) item);
    }

    default void forEachOrdered(Consumer<? super T> action) { forEach(action); }

    private ArrayList<T> listed() {
        ArrayList<T> items = new ArrayList<T>();
        forEach(item -> items.add(item));
        return items;
    }

    default Object[] toArray() { return listed().toArray(); }

    default <A> A[] toArray(IntFunction<A[]> maker) {
        ArrayList<T> items = listed();
        return items.toArray(maker.apply(items.size()));
    }

    default List<T> toList() { return Collections.<T>unmodifiableList(Arrays.<T>asList((T[]) toArray())); }

    default T reduce(T identity, BinaryOperator<T> operator) {
        return this.<T>reduce(identity, operator, operator);
    }

    default <U> U reduce(U identity, BiFunction<U, ? super T, U> operator, BinaryOperator<U> combiner) {
        Supplier<Object> source = pipe().take();
        for (Object item; (item = source.get()) != Pipe.END; ) identity = operator.apply(identity, (T) item);
        return identity;
    }

    default Optional<T> reduce(BinaryOperator<T> operator) {
        Supplier<Object> source = pipe().take();
        Object first = source.get();
        if (first == Pipe.END) return Optional.empty();
        return Optional.of(new Pipe<T>(source, null, false).reduce((T) first, operator));
    }

    default <R> R collect(Supplier<R> maker, BiConsumer<R, ? super T> adder, BiConsumer<R, R> combiner) {
        R result = maker.get();
        forEach(item -> adder.accept(result, item));
        return result;
    }

    default <R, A> R collect(Collector<? super T, A, R> collector) {
        A gathered = this.<A>collect(collector.supplier(), collector.accumulator(), null);
        return collector.finisher().apply(gathered);
    }

    default Optional<T> min(Comparator<? super T> order) {
        return reduce((a, b) -> order.compare(a, b) <= 0 ? a : b);
    }

    default Optional<T> max(Comparator<? super T> order) {
        return reduce((a, b) -> order.compare(a, b) >= 0 ? a : b);
    }

    default long count() {
        Supplier<Object> source = pipe().take();
        if (pipe().size != null) return pipe().size.get();
        long count = 0;
        while (source.get() != Pipe.END) count++;
        return count;
    }

    default boolean anyMatch(Predicate<? super T> test) {
        return filter(test).pipe().take().get() != Pipe.END;
    }

    default boolean allMatch(Predicate<? super T> test) { return !anyMatch(item -> !test.test(item)); }

    default boolean noneMatch(Predicate<? super T> test) { return !anyMatch(test); }

    default Optional<T> findFirst() { return limit(1).reduce((a, b) -> a); }

    default Optional<T> findAny() { return findFirst(); }

    default void close() { pipe().source = null; }

    static <T> Stream<T> ofNullable(T item) { return item == null ? Stream.<T>empty() : Stream.<T>of(item); }

    default Stream<T> sequential() { return this; }

    default Iterator<T> iterator() {
        Supplier<Object> source = pipe().take();
        return new Iterator<T>() {
            private Object next;
            private boolean hasLooked;

            public boolean hasNext() {
                if (!hasLooked) next = source.get();
                hasLooked = true;
                return next != Pipe.END;
            }

            public T next() {
                if (!hasNext()) throw new NoSuchElementException();
                hasLooked = false;
                return (T) next;
            }
        };
    }

    default Stream<T> dropWhile(Predicate<? super T> test) {
        boolean[] isDropping = {true};
        return filter(item -> !(isDropping[0] = isDropping[0] && test.test(item)));
    }

    default LongStream flatMapToLong(Function<? super T, ? extends LongStream> function) {
        return new Pipe.OfLong(this.<Long>flatMap(item -> function.apply(item).boxed()));
    }

    default DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> function) {
        return new Pipe.OfDouble(this.<Double>flatMap(item -> function.apply(item).boxed()));
    }

    interface Builder<T> extends Consumer<T> {
        Stream<T> build();

        default Builder<T> add(T item) {
            accept(item);
            return this;
        }
    }

    static <T> Builder<T> builder() {
        return new Builder<T>() {
            /** Null once the stream is built. */
            private ArrayList<T> items = new ArrayList<T>();

            public void accept(T item) {
                if (items == null) throw new IllegalStateException();
                items.add(item);
            }

            public Stream<T> build() {
                if (items == null) throw new IllegalStateException();
                Stream<T> stream = items.stream();
                items = null;
                return stream;
            }
        };
    }
}
