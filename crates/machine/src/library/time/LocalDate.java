package java.time;

import java.io.Serializable;
import java.time.chrono.ChronoLocalDate;
import java.time.format.DateReader;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.util.Objects;

public final class LocalDate implements Temporal, ChronoLocalDate, Serializable {
    /** The days in 400 years, and those from 1 March of year 0 to the start of 1970. */
    private static final int ERA_DAYS = 146_097, DAYS_BEFORE_1970 = 719_468;

    private final int year, month, day;

    private LocalDate(int year, int month, int day) {
        this.year = year;
        this.month = month;
        this.day = day;
    }

    public static LocalDate now() { return LocalDateTime.now().toLocalDate(); }

    public static LocalDate of(int year, Month month, int day) {
        return of(year, Objects.requireNonNull(month, "month").getValue(), day);
    }

    public static LocalDate of(int year, int month, int day) {
        LocalDate date = clamped(year, month, day);
        if (date.day == day) return date;
        String fault = day == 29
                ? "February 29' as '" + year + "' is not a leap year"
                : Month.of(month) + " " + day + "'";
        throw new DateTimeException("Invalid date '" + fault);
    }

    /** A day past the month's end becomes its last. */
    static LocalDate clamped(long year, int month, int day) {
        int length = daysInMonth(month, Year.isLeap(Year.check(year)));
        DateTimeException.check("MonthOfYear", month, 1, 12);
        DateTimeException.check("DayOfMonth", day, 1, 31);
        return new LocalDate((int) year, month, Math.min(day, length));
    }

    public static LocalDate ofYearDay(int year, int day) {
        if (day < 1 || day > 366) {
            throw new DateTimeException("Invalid value for DayOfYear (valid values 1 - 365/366): " + day);
        }
        if (day == 366 && !Year.isLeap(year)) {
            throw new DateTimeException("Invalid date 'DayOfYear 366' as '" + year + "' is not a leap year");
        }
        return of(year, 1, 1).plusDays(day - 1);
    }

    public static LocalDate ofEpochDay(long days) {
        if (days < -365_000_000_000L || days > 365_000_000_000L) {
            throw System.unsupported("This date is too far away.");
        }
        // Counted from 1 March of year 0, every leap day is the last day of a year.
        long sinceMarch = days + DAYS_BEFORE_1970,
             era = (sinceMarch < 0 ? sinceMarch - ERA_DAYS + 1 : sinceMarch) / ERA_DAYS;
        int dayOfEra = (int) (sinceMarch - era * ERA_DAYS);
        int yearOfEra = (dayOfEra - dayOfEra / 1460 + dayOfEra / 36_524 - dayOfEra / (ERA_DAYS - 1)) / 365;
        int dayOfYear = dayOfEra - 365 * yearOfEra - yearOfEra / 4 + yearOfEra / 100, month = (5 * dayOfYear + 2) / 153;
        return new LocalDate((int) (400 * era) + yearOfEra + month / 10, (month + 2) % 12 + 1,
                dayOfYear - (153 * month + 2) / 5 + 1);
    }

    public static LocalDate parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_DATE); }

    public static LocalDate parse(CharSequence text, DateTimeFormatter formatter) {
        return new DateReader(formatter, text).date();
    }

    static int daysInMonth(int month, boolean isLeap) {
        if (month == 2) return isLeap ? 29 : 28;
        return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
    }

    static String padded(int number, int width) {
        String digits = "" + Math.abs(number);
        return (number < 0 ? "-" : "") + "0".repeat(Math.max(width - digits.length(), 0)) + digits;
    }

    long monthNumber() { return 12L * year + month - 1; }

    public long toEpochDay() {
        int marchYear = month > 2 ? year : year - 1, era = (marchYear < 0 ? marchYear - 399 : marchYear) / 400,
            yearOfEra = marchYear - 400 * era;
        int dayOfYear = (153 * ((month + 9) % 12) + 2) / 5 + day - 1;
        return (long) era * ERA_DAYS + 365 * yearOfEra + yearOfEra / 4 - yearOfEra / 100 + dayOfYear - DAYS_BEFORE_1970;
    }

    public int getYear() { return year; }

    public int getMonthValue() { return month; }

    public Month getMonth() { return Month.of(month); }

    public int getDayOfMonth() { return day; }

    public int getDayOfYear() {
        int days = day;
        for (int earlier = 1; earlier < month; earlier++) days += daysInMonth(earlier, isLeapYear());
        return days;
    }

    public DayOfWeek getDayOfWeek() { return DayOfWeek.THURSDAY.plus(toEpochDay()); }

    public boolean isLeapYear() { return Year.isLeap(year); }

    public int lengthOfMonth() { return daysInMonth(month, isLeapYear()); }

    public int lengthOfYear() { return isLeapYear() ? 366 : 365; }

    public LocalDate withYear(int year) { return clamped(year, month, day); }

    public LocalDate withMonth(int month) { return clamped(year, month, day); }

    public LocalDate withDayOfMonth(int day) { return of(year, month, day); }

    public LocalDate plusDays(long days) { return ofEpochDay(Math.addExact(toEpochDay(), days)); }

    public LocalDate plusWeeks(long weeks) { return plusDays(Math.multiplyExact(weeks, 7L)); }

    public LocalDate plusMonths(long months) {
        long number = monthNumber() + months;
        return clamped(Math.floorDiv(number, 12L), (int) Math.floorMod(number, 12L) + 1, day);
    }

    public LocalDate plusYears(long years) { return clamped(year + years, month, day); }

    public LocalDate minusDays(long days) { return plusDays(-days); }

    public LocalDate minusWeeks(long weeks) { return plusWeeks(-weeks); }

    public LocalDate minusMonths(long months) { return plusMonths(-months); }

    public LocalDate minusYears(long years) { return plusYears(-years); }

    public String format(DateTimeFormatter formatter) { return formatter.format(this); }

    public int compareTo(ChronoLocalDate other) {
        LocalDate date = (LocalDate) other;
        if (year != date.year) return year - date.year;
        return month != date.month ? month - date.month : day - date.day;
    }

    public boolean equals(Object other) { return other instanceof LocalDate date && compareTo(date) == 0; }

    public int hashCode() { return year & -2048 ^ (year << 11) + (month << 6) + day; }

    public String toString() {
        return (year > 9999 ? "+" : "") + padded(year, 4) + "-" + padded(month, 2) + "-" + padded(day, 2);
    }

    public static final LocalDate EPOCH = new LocalDate(1970, 1, 1);

    public LocalDateTime atStartOfDay() { return atTime(0, 0); }
    public LocalDateTime atTime(LocalTime time) { return LocalDateTime.of(this, time); }
    public LocalDateTime atTime(int hour, int minute) { return atTime(LocalTime.of(hour, minute)); }
    public LocalDateTime atTime(int hour, int minute, int second) { return atTime(LocalTime.of(hour, minute, second)); }
    public LocalDate plus(TemporalAmount amount) {
        return plusMonths(period(amount).toTotalMonths()).plusDays(period(amount).getDays());
    }
    public LocalDate minus(TemporalAmount amount) {
        return minusMonths(period(amount).toTotalMonths()).minusDays(period(amount).getDays());
    }
    public LocalDate minus(long amount, TemporalUnit unit) { return plus(-amount, unit); }
    public Period until(ChronoLocalDate end) { return Period.between(this, (LocalDate) end); }
    public long until(Temporal end, TemporalUnit unit) { return ((ChronoUnit) unit).between(this, end); }

    public LocalDate plus(long amount, TemporalUnit unit) {
        return switch ((ChronoUnit) unit) {
            case DAYS -> plusDays(amount);
            case WEEKS -> plusWeeks(amount);
            case MONTHS -> plusMonths(amount);
            case YEARS -> plusYears(amount);
            default -> throw System.unsupported("Only days, weeks, months and years can be added to a date here.");
        };
    }

    private static Period period(TemporalAmount amount) {
        if (amount instanceof Period period) return period;
        throw System.unsupported("Only a `Period` can be added to a date here.");
    }
}
