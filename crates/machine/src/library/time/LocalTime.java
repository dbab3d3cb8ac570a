package java.time;

import java.io.Serializable;
import java.time.format.DateReader;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;

public final class LocalTime implements Temporal, Comparable<LocalTime>, Serializable {
    private static final int DAY_SECONDS = 86_400;

    private final int seconds, nano;

    LocalTime(int seconds, int nano) {
        this.seconds = seconds;
        this.nano = nano;
    }

    public static LocalTime now() { return LocalDateTime.now().toLocalTime(); }

    public static LocalTime of(int hour, int minute) { return of(hour, minute, 0); }

    public static LocalTime of(int hour, int minute, int second) {
        int minutes = 60 * DateTimeException.check("HourOfDay", hour, 0, 23)
                + DateTimeException.check("MinuteOfHour", minute, 0, 59);
        return new LocalTime(60 * minutes + DateTimeException.check("SecondOfMinute", second, 0, 59), 0);
    }

    public int getHour() { return seconds / 3600; }

    public int getMinute() { return seconds / 60 % 60; }

    public int getSecond() { return seconds % 60; }

    public int getNano() { return nano; }

    public long toNanoOfDay() { return seconds * 1_000_000_000L + nano; }

    public LocalTime plusSeconds(long amount) {
        return new LocalTime((seconds + DAY_SECONDS + (int) (amount % DAY_SECONDS)) % DAY_SECONDS, nano);
    }

    public LocalTime plusMinutes(long amount) { return plusSeconds(amount % DAY_SECONDS * 60); }

    public LocalTime plusHours(long amount) { return plusSeconds(amount % 24 * 3600); }

    public LocalTime minusSeconds(long amount) { return plusSeconds(-(amount % DAY_SECONDS)); }

    public LocalTime minusMinutes(long amount) { return plusMinutes(-(amount % DAY_SECONDS)); }

    public LocalTime minusHours(long amount) { return plusHours(-(amount % 24)); }

    public String format(DateTimeFormatter formatter) { return formatter.format(this); }

    public int compareTo(LocalTime other) { return Long.compare(toNanoOfDay(), other.toNanoOfDay()); }

    public boolean isBefore(LocalTime other) { return compareTo(other) < 0; }

    public boolean isAfter(LocalTime other) { return compareTo(other) > 0; }

    public boolean equals(Object other) { return other instanceof LocalTime time && compareTo(time) == 0; }

    public int hashCode() { return Long.hashCode(toNanoOfDay()); }

    public String toString() {
        String text = LocalDate.padded(getHour(), 2) + ":" + LocalDate.padded(getMinute(), 2);
        if (getSecond() > 0 || nano > 0) text += ":" + LocalDate.padded(getSecond(), 2);
        return nano > 0 ? text + "." + LocalDate.padded(nano, 9).replaceFirst("(000)+$", "") : text;
    }

    public static final LocalTime MIN = new LocalTime(0, 0), MIDNIGHT = MIN, NOON = new LocalTime(DAY_SECONDS / 2, 0);
    public static final LocalTime MAX = new LocalTime(DAY_SECONDS - 1, 999_999_999);

    public static LocalTime of(int hour, int minute, int second, int nano) {
        return new LocalTime(
                of(hour, minute, second).seconds, DateTimeException.check("NanoOfSecond", nano, 0, 999_999_999));
    }

    public static LocalTime ofSecondOfDay(long seconds) {
        return new LocalTime(DateTimeException.check("SecondOfDay", seconds, 0, DAY_SECONDS - 1), 0);
    }
    public static LocalTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_TIME); }
    public static LocalTime parse(CharSequence text, DateTimeFormatter formatter) {
        return new DateReader(formatter, text).time();
    }

    public int toSecondOfDay() { return seconds; }
    public LocalDateTime atDate(LocalDate date) { return LocalDateTime.of(date, this); }
    public LocalTime withHour(int hour) { return of(hour, getMinute(), getSecond(), nano); }
    public LocalTime withMinute(int minute) { return of(getHour(), minute, getSecond(), nano); }
    public LocalTime withSecond(int second) { return of(getHour(), getMinute(), second, nano); }
    public LocalTime withNano(int nano) { return of(getHour(), getMinute(), getSecond(), nano); }
    public LocalTime plus(TemporalAmount amount) {
        return atDate(LocalDate.EPOCH).plus(Instant.exact(amount)).toLocalTime();
    }
    public LocalTime minus(TemporalAmount amount) { return plus(Instant.exact(amount).negated()); }
    public long until(Temporal end, TemporalUnit unit) { return ((ChronoUnit) unit).between(this, end); }

    public LocalTime truncatedTo(TemporalUnit unit) {
        return minus(Duration.ofNanos(toNanoOfDay() % ((ChronoUnit) unit).exactly().toNanos()));
    }
}
