package java.time;

import java.io.Serializable;
import java.time.temporal.TemporalAmount;

public final class Period implements TemporalAmount, Serializable {
    private final int years, months, days;

    private Period(long months, long days) { this((int) (months / 12), (int) (months % 12), (int) days); }

    private Period(int years, int months, int days) {
        this.years = years;
        this.months = months;
        this.days = days;
    }

    public static Period of(int years, int months, int days) { return new Period(years, months, days); }
    public static Period ofYears(int years) { return of(years, 0, 0); }
    public static Period ofMonths(int months) { return of(0, months, 0); }
    public static Period ofWeeks(int weeks) { return ofDays(Math.multiplyExact(weeks, 7)); }
    public static Period ofDays(int days) { return of(0, 0, days); }

    public static Period between(LocalDate start, LocalDate end) {
        long months = end.monthNumber() - start.monthNumber();
        long days = end.getDayOfMonth() - start.getDayOfMonth();
        if (months > 0 && days < 0) {
            return new Period(months - 1, end.toEpochDay() - start.plusMonths(months - 1).toEpochDay());
        }
        if (months < 0 && days > 0) return new Period(months + 1, days - end.lengthOfMonth());
        return new Period(months, days);
    }

    public int getYears() { return years; }

    public int getMonths() { return months; }

    public int getDays() { return days; }

    public long toTotalMonths() { return 12L * years + months; }

    public boolean equals(Object other) {
        return other instanceof Period period && years == period.years && months == period.months
                && days == period.days;
    }

    public int hashCode() {
        return getYears() + Integer.rotateLeft(getMonths(), 8) + Integer.rotateLeft(days, 16);
    }

    public String toString() {
        String parts = part(getYears(), 'Y') + part(getMonths(), 'M') + part(days, 'D');
        return parts.isEmpty() ? "P0D" : "P" + parts;
    }

    private static String part(int amount, char unit) { return amount == 0 ? "" : "" + amount + unit; }
}
