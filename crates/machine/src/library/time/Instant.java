package java.time;

import java.io.Serializable;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;

public final class Instant implements Temporal, Comparable<Instant>, Serializable {
    public static final Instant EPOCH = new Instant(Duration.ZERO);

    final Duration sinceEpoch;

    private Instant(Duration sinceEpoch) {
        if (Math.abs(sinceEpoch.toDays()) > 365_000_000_000L) throw System.unsupported("This instant is too far away.");
        this.sinceEpoch = sinceEpoch;
    }

    public static Instant now() { return ofEpochMilli(System.currentTimeMillis()); }
    public static Instant ofEpochMilli(long millis) { return new Instant(Duration.ofMillis(millis)); }
    public static Instant ofEpochSecond(long seconds) { return ofEpochSecond(seconds, 0); }
    public static Instant ofEpochSecond(long seconds, long nanos) {
        return new Instant(Duration.ofSeconds(seconds, nanos));
    }

    public static Instant parse(CharSequence text) {
        if (!text.toString().matches(".*T\\d\\d:\\d\\d:\\d\\d(\\.\\d+)?Z")) {
            throw System.unsupported("`Instant.parse` is supported here only for text such as 2024-05-01T12:30:00Z.");
        }
        return new Instant(LocalDateTime.parse(text.subSequence(0, text.length() - 1)).sinceEpoch());
    }

    public long getEpochSecond() { return sinceEpoch.getSeconds(); }
    public int getNano() { return sinceEpoch.getNano(); }
    public long toEpochMilli() {
        return Math.addExact(Math.multiplyExact(getEpochSecond(), 1000), getNano() / 1_000_000);
    }
    public Instant plus(TemporalAmount amount) { return new Instant(sinceEpoch.plus(exact(amount))); }
    public Instant minus(TemporalAmount amount) { return new Instant(sinceEpoch.minus(exact(amount))); }
    public Instant plus(long amount, TemporalUnit unit) { return plus(Duration.of(amount, unit)); }
    public Instant minus(long amount, TemporalUnit unit) { return minus(Duration.of(amount, unit)); }
    public Instant plusSeconds(long amount) { return plus(Duration.ofSeconds(amount)); }
    public Instant plusMillis(long amount) { return plus(Duration.ofMillis(amount)); }
    public Instant plusNanos(long amount) { return plus(Duration.ofNanos(amount)); }
    public Instant minusSeconds(long amount) { return minus(Duration.ofSeconds(amount)); }
    public Instant minusMillis(long amount) { return minus(Duration.ofMillis(amount)); }
    public Instant minusNanos(long amount) { return minus(Duration.ofNanos(amount)); }
    public long until(Temporal end, TemporalUnit unit) { return ((ChronoUnit) unit).between(this, end); }
    public int compareTo(Instant other) { return sinceEpoch.compareTo(other.sinceEpoch); }
    public boolean isBefore(Instant other) { return compareTo(other) < 0; }
    public boolean isAfter(Instant other) { return compareTo(other) > 0; }
    public boolean equals(Object other) { return other instanceof Instant instant && compareTo(instant) == 0; }
    public int hashCode() { return sinceEpoch.hashCode(); }

    public String toString() {
        LocalDateTime time = LocalDateTime.ofSinceEpoch(sinceEpoch);
        return time + (time.getSecond() == 0 && getNano() == 0 ? ":00Z" : "Z");
    }

    static Duration exact(TemporalAmount amount) {
        if (amount instanceof Duration duration) return duration;
        throw System.unsupported("Only a `Duration` can be added to an instant or a time here.");
    }
}
