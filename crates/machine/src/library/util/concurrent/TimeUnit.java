package java.util.concurrent;

public enum TimeUnit {
    NANOSECONDS(1L),
    MICROSECONDS(1_000L),
    MILLISECONDS(1_000_000L),
    SECONDS(1_000_000_000L),
    MINUTES(60_000_000_000L),
    HOURS(3_600_000_000_000L),
    DAYS(86_400_000_000_000L);

    private final long nanos;

    TimeUnit(long nanos) { this.nanos = nanos; }

    public long convert(long amount, TimeUnit from) {
        if (from.nanos <= nanos) return amount / (nanos / from.nanos);
        long factor = from.nanos / nanos;
        long largest = Long.MAX_VALUE / factor;
        return amount > largest ? Long.MAX_VALUE : amount < -largest ? Long.MIN_VALUE : amount * factor;
    }

    public long toNanos(long amount) { return NANOSECONDS.convert(amount, this); }
    public long toMicros(long amount) { return MICROSECONDS.convert(amount, this); }
    public long toMillis(long amount) { return MILLISECONDS.convert(amount, this); }
    public long toSeconds(long amount) { return SECONDS.convert(amount, this); }
    public long toMinutes(long amount) { return MINUTES.convert(amount, this); }
    public long toHours(long amount) { return HOURS.convert(amount, this); }
    public long toDays(long amount) { return DAYS.convert(amount, this); }

    public void sleep(long amount) throws InterruptedException {
        if (amount > 0) Thread.sleep(toMillis(amount));
    }
}
