package java.util;

import java.util.function.DoubleConsumer;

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
}
