package java.util;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Pipe;

public final class OptionalLong {
    private final Optional<Long> value;

    OptionalLong(Optional<Long> value) { this.value = value; }

    public static OptionalLong empty() { return new OptionalLong(Optional.<Long>empty()); }

    public static OptionalLong of(long value) { return new OptionalLong(Optional.<Long>of(value)); }

    public boolean isPresent() { return value.isPresent(); }

    public boolean isEmpty() { return value.isEmpty(); }

    public long getAsLong() { return value.get(); }

    public long orElse(long other) { return value.orElse(other); }

    public long orElseThrow() { return value.get(); }

    public void ifPresent(LongConsumer action) { value.ifPresent(action::accept); }

    public boolean equals(Object other) {
        return other instanceof OptionalLong optional && value.equals(optional.value);
    }

    public int hashCode() { return value.hashCode(); }

    public String toString() { return value.toString().replace("Optional", "OptionalLong"); }

    public long orElseGet(LongSupplier other) { return isPresent() ? value.get() : other.getAsLong(); }
    public <X extends Throwable> long orElseThrow(Supplier<? extends X> exception) throws X {
        return value.<X>orElseThrow(exception);
    }
    public void ifPresentOrElse(LongConsumer action, Runnable otherwise) {
        value.ifPresentOrElse(action::accept, otherwise);
    }
    public LongStream stream() { return new Pipe.OfLong(value.stream()); }
}
