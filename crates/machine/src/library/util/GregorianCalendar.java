package java.util;

import java.time.Year;

public class GregorianCalendar extends Calendar {
    public GregorianCalendar() { setTimeInMillis(System.currentTimeMillis()); }

    public GregorianCalendar(int year, int month, int day) { set(year, month, day); }

    public GregorianCalendar(int year, int month, int day, int hour, int minute) {
        set(year, month, day, hour, minute);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day, hour, minute, second);
    }

    public boolean isLeapYear(int year) { return year > 1582 ? Year.isLeap(year) : year % 4 == 0; }
}
