package java.util;

import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Pipe;

public final class OptionalInt {
    private final Optional<Integer> value;

    OptionalInt(Optional<Integer> value) { this.value = value; }

    public static OptionalInt empty() { return new OptionalInt(Optional.<Integer>empty()); }

    public static OptionalInt of(int value) { return new OptionalInt(Optional.<Integer>of(value)); }

    public boolean isPresent() { return value.isPresent(); }

    public boolean isEmpty() { return value.isEmpty(); }

    public int getAsInt() { return value.get(); }

    public int orElse(int other) { return value.orElse(other); }

    public int orElseThrow() { return value.get(); }

    public void ifPresent(IntConsumer action) { value.ifPresent(action::accept); }

    public boolean equals(Object other) {
        return other instanceof OptionalInt optional && value.equals(optional.value);
    }

    public int hashCode() { return value.hashCode(); }

    public String toString() { return value.toString().replace("Optional", "OptionalInt"); }

    public int orElseGet(IntSupplier other) { return isPresent() ? value.get() : other.getAsInt(); }
    public <X extends Throwable> int orElseThrow(Supplier<? extends X> exception) throws X {
        return value.<X>orElseThrow(exception);
    }
    public void ifPresentOrElse(IntConsumer action, Runnable otherwise) {
        value.ifPresentOrElse(action::accept, otherwise);
    }
    public IntStream stream() { return new Pipe.OfInt(value.stream()); }
}
