package java.time;

import java.io.Serializable;
import java.time.chrono.ChronoLocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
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
}
