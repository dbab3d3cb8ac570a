package java.util;

import java.io.Serializable;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;

public class Date implements Serializable, Cloneable, Comparable<Date> {
    /** The start of 1583. A JDK counts earlier years by the Julian calendar. */
    private static final long EARLIEST = -12_212_553_600_000L;

    private long time;

    public Date() { this(System.currentTimeMillis()); }

    public Date(long time) { this.time = time; }

    public Date(int year, int month, int day) { this(year, month, day, 0, 0, 0); }

    public Date(int year, int month, int day, int hour, int minute) { this(year, month, day, hour, minute, 0); }

    public Date(int year, int month, int day, int hour, int minute, int second) {
        this(new GregorianCalendar(year + 1900, month, day, hour, minute, second).getTimeInMillis());
    }

    // Private, so that a call is reported as not supported.
    private Date(String text) {}

    static LocalDateTime local(long time) {
        if (time < EARLIEST) throw System.unsupported("We lack Date and Calendar before the year 1583.");
        return LocalDateTime.ofMillis(time);
    }

    public long getTime() { return time; }

    public void setTime(long time) { this.time = time; }

    public int getYear() { return local(time).getYear() - 1900; }
    public int getMonth() { return local(time).getMonthValue() - 1; }
    public int getDate() { return local(time).getDayOfMonth(); }
    public int getDay() { return local(time).getDayOfWeek().getValue() % 7; }
    public int getHours() { return local(time).getHour(); }
    public int getMinutes() { return local(time).getMinute(); }
    public int getSeconds() { return local(time).getSecond(); }

    public boolean before(Date other) { return time < other.time; }

    public boolean after(Date other) { return time > other.time; }

    public int compareTo(Date other) { return Long.compare(time, other.time); }

    public boolean equals(Object other) { return other instanceof Date date && time == date.time; }

    public int hashCode() { return Long.hashCode(time); }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            return null;
        }
    }

    public String toString() {
        return new DateTimeFormatter("EEE MMM dd HH:mm:ss z y", true).format(local(time));
    }
}
