package java.time;

import java.io.Serializable;
import java.math.BigInteger;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;

public final class Duration implements TemporalAmount, Comparable<Duration>, Serializable {
    private static final long BILLION = 1_000_000_000;
    public static final Duration ZERO = new Duration(0, 0);

    private final long seconds;
    /** From 0 to just under a second, even if the duration is negative. */
    private final int nanos;

    private Duration(long seconds, int nanos) {
        this.seconds = seconds;
        this.nanos = nanos;
    }

    public static Duration ofSeconds(long seconds, long nanos) {
        return new Duration(Math.addExact(seconds, Math.floorDiv(nanos, BILLION)), (int) Math.floorMod(nanos, BILLION));
    }

    public static Duration ofDays(long days) { return ofSeconds(Math.multiplyExact(days, 86_400)); }
    public static Duration ofHours(long hours) { return ofSeconds(Math.multiplyExact(hours, 3600)); }
    public static Duration ofMinutes(long minutes) { return ofSeconds(Math.multiplyExact(minutes, 60)); }
    public static Duration ofSeconds(long seconds) { return ofSeconds(seconds, 0); }
    public static Duration ofMillis(long millis) { return ofSeconds(millis / 1000, millis % 1000 * 1_000_000); }
    public static Duration ofNanos(long nanos) { return ofSeconds(0, nanos); }
    public static Duration of(long amount, TemporalUnit unit) {
        return ((ChronoUnit) unit).exactly().multipliedBy(amount);
    }

    public static Duration between(Temporal start, Temporal end) {
        if (start instanceof Instant from && end instanceof Instant to) return to.sinceEpoch.minus(from.sinceEpoch);
        if (start instanceof LocalDateTime from && end instanceof LocalDateTime to) {
            return to.sinceEpoch().minus(from.sinceEpoch());
        }
        if (start instanceof LocalTime from && end instanceof LocalTime to) {
            return ofNanos(to.toNanoOfDay() - from.toNanoOfDay());
        }
        throw System.unsupported("`Duration.between` works here on two instants, two times, or two dates with times.");
    }

    public long getSeconds() { return seconds; }
    public int getNano() { return nanos; }
    public boolean isZero() { return seconds == 0 && nanos == 0; }
    public boolean isNegative() { return seconds < 0; }
    public boolean isPositive() { return !isNegative() && !isZero(); }
    public long toDays() { return seconds / 86_400; }
    public long toHours() { return seconds / 3600; }
    public long toMinutes() { return seconds / 60; }
    public long toSeconds() { return seconds; }
    public long toMillis() { return inNanos().divide(BigInteger.valueOf(1_000_000)).longValueExact(); }
    public long toNanos() { return Math.addExact(Math.multiplyExact(seconds, BILLION), nanos); }
    public long toDaysPart() { return toDays(); }
    public int toHoursPart() { return (int) (toHours() % 24); }
    public int toMinutesPart() { return (int) (toMinutes() % 60); }
    public int toSecondsPart() { return (int) (seconds % 60); }
    public int toMillisPart() { return nanos / 1_000_000; }
    public int toNanosPart() { return nanos; }

    public Duration plus(Duration other) {
        return ofSeconds(Math.addExact(seconds, other.seconds), (long) nanos + other.nanos);
    }
    public Duration minus(Duration other) {
        return ofSeconds(Math.subtractExact(seconds, other.seconds), nanos - other.nanos);
    }
    public Duration plusDays(long amount) { return plus(ofDays(amount)); }
    public Duration plusHours(long amount) { return plus(ofHours(amount)); }
    public Duration plusMinutes(long amount) { return plus(ofMinutes(amount)); }
    public Duration plusSeconds(long amount) { return plus(ofSeconds(amount)); }
    public Duration plusMillis(long amount) { return plus(ofMillis(amount)); }
    public Duration plusNanos(long amount) { return plus(ofNanos(amount)); }
    public Duration minusDays(long amount) { return minus(ofDays(amount)); }
    public Duration minusHours(long amount) { return minus(ofHours(amount)); }
    public Duration minusMinutes(long amount) { return minus(ofMinutes(amount)); }
    public Duration minusSeconds(long amount) { return minus(ofSeconds(amount)); }
    public Duration minusMillis(long amount) { return minus(ofMillis(amount)); }
    public Duration minusNanos(long amount) { return minus(ofNanos(amount)); }
    public Duration negated() { return ZERO.minus(this); }
    public Duration abs() { return isNegative() ? negated() : this; }
    public Duration multipliedBy(long factor) { return of(inNanos().multiply(BigInteger.valueOf(factor))); }
    public long dividedBy(Duration divisor) { return inNanos().divide(divisor.inNanos()).longValueExact(); }

    public Duration dividedBy(long divisor) {
        if (divisor == 0) throw new ArithmeticException("Cannot divide by zero");
        return of(inNanos().divide(BigInteger.valueOf(divisor)));
    }

    private BigInteger inNanos() {
        return BigInteger.valueOf(seconds).multiply(BigInteger.valueOf(BILLION)).add(BigInteger.valueOf(nanos));
    }

    private static Duration of(BigInteger nanos) {
        BigInteger[] parts = nanos.divideAndRemainder(BigInteger.valueOf(BILLION));
        if (parts[0].bitLength() > 63) throw new ArithmeticException("Exceeds capacity of Duration: " + nanos);
        return ofSeconds(parts[0].longValue(), parts[1].longValue());
    }

    public int compareTo(Duration other) {
        return seconds != other.seconds ? Long.compare(seconds, other.seconds) : nanos - other.nanos;
    }
    public boolean equals(Object other) { return other instanceof Duration duration && compareTo(duration) == 0; }
    public int hashCode() { return Long.hashCode(seconds) + 51 * nanos; }

    public String toString() {
        Duration size = abs();
        String sign = isNegative() ? "-" : "", text = "PT";
        if (size.toHours() != 0) text += sign + size.toHours() + "H";
        if (size.toMinutesPart() != 0) text += sign + size.toMinutesPart() + "M";
        if (size.toSecondsPart() == 0 && nanos == 0 && !isZero()) return text;
        String fraction = nanos == 0 ? "" : "." + LocalDate.padded(size.nanos, 9).replaceFirst("0+$", "");
        return text + sign + size.toSecondsPart() + fraction + "S";
    }
}
