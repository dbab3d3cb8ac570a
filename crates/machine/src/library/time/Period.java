package java.time;

import java.io.Serializable;

public final class Period implements Serializable {
    private final long months;
    private final int days;

    private Period(long months, long days) {
        this.months = months;
        this.days = (int) days;
    }

    public static Period between(LocalDate start, LocalDate end) {
        long months = end.monthNumber() - start.monthNumber();
        long days = end.getDayOfMonth() - start.getDayOfMonth();
        if (months > 0 && days < 0) {
            return new Period(months - 1, end.toEpochDay() - start.plusMonths(months - 1).toEpochDay());
        }
        if (months < 0 && days > 0) return new Period(months + 1, days - end.lengthOfMonth());
        return new Period(months, days);
    }

    public int getYears() { return (int) (months / 12); }

    public int getMonths() { return (int) (months % 12); }

    public int getDays() { return days; }

    public long toTotalMonths() { return months; }

    public boolean equals(Object other) {
        return other instanceof Period period && months == period.months && days == period.days;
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
