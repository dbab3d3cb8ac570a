package java.util;

import java.util.function.LongConsumer;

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
}
