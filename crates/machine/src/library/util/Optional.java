package java.util;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

public final class Optional<T> {
    private static final Optional<?> NONE = new Optional<Object>(null);

    private final T value;

    private Optional(T value) { this.value = value; }

    public static <T> Optional<T> empty() { return (Optional<T>) NONE; }

    public static <T> Optional<T> of(T value) { return new Optional<T>(Objects.requireNonNull(value)); }

    public static <T> Optional<T> ofNullable(T value) {
        return value == null ? (Optional<T>) NONE : new Optional<T>(value);
    }

    public boolean isPresent() { return value != null; }

    public boolean isEmpty() { return value == null; }

    public T get() {
        if (value == null) throw new NoSuchElementException("No value present");
        return value;
    }

    public T orElse(T other) { return value != null ? value : other; }

    public T orElseGet(Supplier<? extends T> other) { return value != null ? value : other.get(); }

    public T orElseThrow() { return get(); }

    public <X extends Throwable> T orElseThrow(Supplier<? extends X> exception) throws X {
        if (value == null) throw exception.get();
        return value;
    }

    public void ifPresent(Consumer<? super T> action) {
        if (value != null) action.accept(value);
    }

    public void ifPresentOrElse(Consumer<? super T> action, Runnable otherwise) {
        if (value != null) action.accept(value);
        else otherwise.run();
    }

    public Optional<T> filter(Predicate<? super T> test) {
        return value == null || test.test(value) ? this : (Optional<T>) NONE;
    }

    public <U> Optional<U> map(Function<? super T, ? extends U> function) {
        return Optional.<U>ofNullable(value == null ? null : function.apply(value));
    }

    public <U> Optional<U> flatMap(Function<? super T, ? extends Optional<? extends U>> function) {
        Optional<?> result = value == null ? NONE : function.apply(value);
        return (Optional<U>) Objects.requireNonNull(result);
    }

    public boolean equals(Object other) {
        return other instanceof Optional<?> optional && Objects.equals(value, optional.value);
    }

    public int hashCode() { return Objects.hashCode(value); }

    public String toString() { return value == null ? "Optional.empty" : "Optional[" + value + "]"; }

    public Stream<T> stream() { return value == null ? Stream.<T>empty() : Stream.<T>of(value); }

    public Optional<T> or(Supplier<? extends Optional<? extends T>> other) {
        return value != null ? this : (Optional<T>) Objects.requireNonNull(other.get());
    }
}
