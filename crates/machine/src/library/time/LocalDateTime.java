package java.time;

import java.io.Serializable;
import java.time.chrono.ChronoLocalDateTime;
import java.time.format.DateReader;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.util.Objects;

public final class LocalDateTime implements Temporal, ChronoLocalDateTime<LocalDate>, Serializable {
    private static final long DAY_MILLIS = 86_400_000;

    private final LocalDate date;
    private final LocalTime time;

    private LocalDateTime(LocalDate date, LocalTime time) {
        this.date = Objects.requireNonNull(date, "date");
        this.time = Objects.requireNonNull(time, "time");
    }

    static LocalDateTime ofMillis(long time) {
        int millis = (int) Math.floorMod(time, DAY_MILLIS);
        LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(time, DAY_MILLIS));
        return of(date, new LocalTime(millis / 1000, millis % 1000 * 1_000_000));
    }

    public static LocalDateTime now() { return ofMillis(System.currentTimeMillis()); }

    public static LocalDateTime of(LocalDate date, LocalTime time) { return new LocalDateTime(date, time); }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute) {
        return of(year, month, day, hour, minute, 0);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second));
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute) {
        return of(year, month, day, hour, minute, 0);
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second));
    }

    public LocalDate toLocalDate() { return date; }

    public LocalTime toLocalTime() { return time; }

    public int getYear() { return date.getYear(); }

    public Month getMonth() { return date.getMonth(); }

    public int getMonthValue() { return date.getMonthValue(); }

    public int getDayOfMonth() { return date.getDayOfMonth(); }

    public DayOfWeek getDayOfWeek() { return date.getDayOfWeek(); }

    public int getHour() { return time.getHour(); }

    public int getMinute() { return time.getMinute(); }

    public int getSecond() { return time.getSecond(); }

    public LocalDateTime plusDays(long days) { return of(date.plusDays(days), time); }

    public String format(DateTimeFormatter formatter) { return formatter.format(this); }

    public boolean equals(Object other) {
        return other instanceof LocalDateTime both && date.equals(both.date) && time.equals(both.time);
    }

    public int hashCode() { return date.hashCode() ^ time.hashCode(); }

    public String toString() { return date + "T" + time; }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second, int nano) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second, nano));
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second, int nano) {
        return of(year, month.getValue(), day, hour, minute, second, nano);
    }

    public static LocalDateTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME); }

    public static LocalDateTime parse(CharSequence text, DateTimeFormatter formatter) {
        DateReader reader = new DateReader(formatter, text);
        return of(reader.date(), reader.time());
    }

    static LocalDateTime ofSinceEpoch(Duration span) {
        LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(span.getSeconds(), 86_400));
        return of(date, new LocalTime(Math.floorMod(span.getSeconds(), 86_400), span.getNano()));
    }

    Duration sinceEpoch() { return Duration.ofSeconds(86_400 * date.toEpochDay(), time.toNanoOfDay()); }

    public int getDayOfYear() { return date.getDayOfYear(); }
    public int getNano() { return time.getNano(); }
    public LocalDateTime plusYears(long amount) { return of(date.plusYears(amount), time); }
    public LocalDateTime plusMonths(long amount) { return of(date.plusMonths(amount), time); }
    public LocalDateTime plusWeeks(long amount) { return of(date.plusWeeks(amount), time); }
    public LocalDateTime minusYears(long amount) { return of(date.minusYears(amount), time); }
    public LocalDateTime minusMonths(long amount) { return of(date.minusMonths(amount), time); }
    public LocalDateTime minusWeeks(long amount) { return of(date.minusWeeks(amount), time); }
    public LocalDateTime minusDays(long amount) { return of(date.minusDays(amount), time); }
    public LocalDateTime plusHours(long amount) { return plus(Duration.ofHours(amount)); }
    public LocalDateTime plusMinutes(long amount) { return plus(Duration.ofMinutes(amount)); }
    public LocalDateTime plusSeconds(long amount) { return plus(Duration.ofSeconds(amount)); }
    public LocalDateTime plusNanos(long amount) { return plus(Duration.ofNanos(amount)); }
    public LocalDateTime minusHours(long amount) { return minus(Duration.ofHours(amount)); }
    public LocalDateTime minusMinutes(long amount) { return minus(Duration.ofMinutes(amount)); }
    public LocalDateTime minusSeconds(long amount) { return minus(Duration.ofSeconds(amount)); }
    public LocalDateTime minusNanos(long amount) { return minus(Duration.ofNanos(amount)); }
    public LocalDateTime withYear(int value) { return of(date.withYear(value), time); }
    public LocalDateTime withMonth(int value) { return of(date.withMonth(value), time); }
    public LocalDateTime withDayOfMonth(int value) { return of(date.withDayOfMonth(value), time); }
    public LocalDateTime withHour(int value) { return of(date, time.withHour(value)); }
    public LocalDateTime withMinute(int value) { return of(date, time.withMinute(value)); }
    public LocalDateTime withSecond(int value) { return of(date, time.withSecond(value)); }
    public LocalDateTime withNano(int value) { return of(date, time.withNano(value)); }
    public LocalDateTime truncatedTo(TemporalUnit unit) { return of(date, time.truncatedTo(unit)); }
    public LocalDateTime minus(long amount, TemporalUnit unit) { return plus(-amount, unit); }
    public long until(Temporal end, TemporalUnit unit) { return ((ChronoUnit) unit).between(this, end); }

    public LocalDateTime plus(long amount, TemporalUnit unit) {
        return ((ChronoUnit) unit).isDateBased() ? of(date.plus(amount, unit), time) : plus(Duration.of(amount, unit));
    }

    public LocalDateTime plus(TemporalAmount amount) {
        return amount instanceof Duration span ? ofSinceEpoch(sinceEpoch().plus(span)) : of(date.plus(amount), time);
    }

    public LocalDateTime minus(TemporalAmount amount) {
        return amount instanceof Duration span ? plus(span.negated()) : of(date.minus(amount), time);
    }
}
