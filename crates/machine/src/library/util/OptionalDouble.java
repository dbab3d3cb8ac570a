package java.util;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Pipe;

public final class OptionalDouble {
    private final Optional<Double> value;

    OptionalDouble(Optional<Double> value) { this.value = value; }

    public static OptionalDouble empty() { return new OptionalDouble(Optional.<Double>empty()); }

    public static OptionalDouble of(double value) { return new OptionalDouble(Optional.<Double>of(value)); }

    public boolean isPresent() { return value.isPresent(); }

    public boolean isEmpty() { return value.isEmpty(); }

    public double getAsDouble() { return value.get(); }

    public double orElse(double other) { return value.orElse(other); }

    public double orElseThrow() { return value.get(); }

    public void ifPresent(DoubleConsumer action) { value.ifPresent(action::accept); }

    public boolean equals(Object other) {
        return other instanceof OptionalDouble optional && value.equals(optional.value);
    }

    public int hashCode() { return value.hashCode(); }

    public String toString() { return value.toString().replace("Optional", "OptionalDouble"); }

    public double orElseGet(DoubleSupplier other) { return isPresent() ? value.get() : other.getAsDouble(); }
    public <X extends Throwable> double orElseThrow(Supplier<? extends X> exception) throws X {
        return value.<X>orElseThrow(exception);
    }
    public void ifPresentOrElse(DoubleConsumer action, Runnable otherwise) {
        value.ifPresentOrElse(action::accept, otherwise);
    }
    public DoubleStream stream() { return new Pipe.OfDouble(value.stream()); }
}
