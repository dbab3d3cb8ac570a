package java.time;

import java.io.Serializable;
import java.time.temporal.Temporal;

public final class YearMonth implements Temporal, Comparable<YearMonth>, Serializable {
    private final LocalDate first;

    private YearMonth(LocalDate first) { this.first = first; }

    public static YearMonth of(int year, int month) { return new YearMonth(LocalDate.of(year, month, 1)); }

    public static YearMonth of(int year, Month month) { return new YearMonth(LocalDate.of(year, month, 1)); }

    public int getYear() { return first.getYear(); }

    public Month getMonth() { return first.getMonth(); }

    public int getMonthValue() { return first.getMonthValue(); }

    public int lengthOfMonth() { return first.lengthOfMonth(); }

    public LocalDate atDay(int day) { return first.withDayOfMonth(day); }

    public int compareTo(YearMonth other) { return first.compareTo(other.first); }

    public boolean equals(Object other) {
        return other instanceof YearMonth month && first.equals(month.first);
    }

    public int hashCode() { return getYear() ^ getMonthValue() << 27; }

    public String toString() {
        return LocalDate.padded(getYear(), 4) + "-" + LocalDate.padded(getMonthValue(), 2);
    }

    public LocalDate atEndOfMonth() { return atDay(lengthOfMonth()); }
    public YearMonth plusMonths(long months) { return new YearMonth(first.plusMonths(months)); }
    public YearMonth minusMonths(long months) { return plusMonths(-months); }
    public boolean isLeapYear() { return first.isLeapYear(); }
}
