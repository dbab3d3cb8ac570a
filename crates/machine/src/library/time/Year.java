package java.time;

import java.io.Serializable;
import java.time.temporal.Temporal;

public final class Year implements Temporal, Comparable<Year>, Serializable {
    private final int value;

    private Year(int value) { this.value = value; }

    static int check(long year) { return DateTimeException.check("Year", year, -999_999_999, 999_999_999); }

    public static Year of(int year) { return new Year(check(year)); }

    public static Year now() { return of(LocalDate.now().getYear()); }

    public static boolean isLeap(long year) { return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0); }

    public boolean isLeap() { return isLeap(value); }

    public int getValue() { return value; }

    public int length() { return isLeap() ? 366 : 365; }

    public int compareTo(Year other) { return value - other.value; }

    public boolean equals(Object other) { return other instanceof Year year && value == year.value; }

    public int hashCode() { return value; }

    public String toString() { return "" + value; }
}
