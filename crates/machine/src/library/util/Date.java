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

    // Private, so that a call is reported as not supported.
    private Date(String text) {}

    static LocalDateTime local(long time) {
        if (time < EARLIEST) throw System.unsupported("We lack Date and Calendar before the year 1583.");
        return LocalDateTime.ofMillis(time);
    }

    public long getTime() { return time; }

    public void setTime(long time) { this.time = time; }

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
