package java.util;

import java.io.Serializable;
import java.time.LocalDate;
import java.time.LocalDateTime;

/** A lenient calendar: a field that is set out of its range carries over when the time is next needed. */
public abstract class Calendar implements Serializable, Cloneable, Comparable<Calendar> {
    public static final int ERA = 0, YEAR = 1, MONTH = 2, WEEK_OF_YEAR = 3, WEEK_OF_MONTH = 4, DATE = 5;
    public static final int DAY_OF_MONTH = 5, DAY_OF_YEAR = 6, DAY_OF_WEEK = 7, DAY_OF_WEEK_IN_MONTH = 8;
    public static final int AM_PM = 9, HOUR = 10, HOUR_OF_DAY = 11, MINUTE = 12;
    public static final int SECOND = 13, MILLISECOND = 14;
    public static final int SUNDAY = 1, MONDAY = 2, TUESDAY = 3, WEDNESDAY = 4, THURSDAY = 5, FRIDAY = 6;
    public static final int SATURDAY = 7, AM = 0, PM = 1;
    public static final int JANUARY = 0, FEBRUARY = 1, MARCH = 2, APRIL = 3, MAY = 4, JUNE = 5, JULY = 6;
    public static final int AUGUST = 7, SEPTEMBER = 8, OCTOBER = 9, NOVEMBER = 10, DECEMBER = 11;

    private static final long HOUR_LENGTH = 3_600_000, DAY_LENGTH = 24 * HOUR_LENGTH;

    private int year, month, day, hour, minute, second, millisecond;

    Calendar() {}

    public static Calendar getInstance() { return new GregorianCalendar(); }

    private static Error lacks(int field) {
        throw System.unsupported("We lack this use of the Calendar field numbered " + field + ".");
    }

    public long getTimeInMillis() {
        if (Math.abs(year + month / 12L) > 200_000_000) throw lacks(YEAR);
        long days = LocalDate.of(1970, 1, 1).plusMonths(12 * (year - 1970L) + month).toEpochDay() + day - 1;
        long time = days * DAY_LENGTH + hour * HOUR_LENGTH + minute * 60_000L + second * 1000L + millisecond;
        setTimeInMillis(time);
        return time;
    }

    public void setTimeInMillis(long time) {
        LocalDateTime local = Date.local(time);
        set(local.getYear(), local.getMonthValue() - 1, local.getDayOfMonth());
        hour = local.getHour();
        minute = local.getMinute();
        second = local.getSecond();
        millisecond = local.toLocalTime().getNano() / 1_000_000;
    }

    public final Date getTime() { return new Date(getTimeInMillis()); }

    public final void setTime(Date date) {
        setTimeInMillis(Objects.requireNonNull(date, "date must not be null").getTime());
    }

    private LocalDate date() { return Date.local(getTimeInMillis()).toLocalDate(); }

    public int get(int field) {
        LocalDate date = date();
        int weekday = date.getDayOfWeek().getValue() % 7;
        return switch (field) {
            case ERA -> 1;
            case YEAR -> year;
            case MONTH -> month;
            case WEEK_OF_YEAR -> (date.plusDays(6 - weekday).getDayOfYear() + 6) / 7;
            case WEEK_OF_MONTH -> (day + 12 - weekday) / 7;
            case DAY_OF_MONTH -> day;
            case DAY_OF_YEAR -> date.getDayOfYear();
            case DAY_OF_WEEK -> weekday + SUNDAY;
            case DAY_OF_WEEK_IN_MONTH -> (day + 6) / 7;
            case AM_PM -> hour / 12;
            case HOUR -> hour % 12;
            case HOUR_OF_DAY -> hour;
            case MINUTE -> minute;
            case SECOND -> second;
            case MILLISECOND -> millisecond;
            default -> throw lacks(field);
        };
    }

    public void set(int field, int value) {
        switch (field) {
            case YEAR -> year = value;
            case MONTH -> month = value;
            case DAY_OF_MONTH -> day = value;
            case HOUR_OF_DAY -> hour = value;
            case MINUTE -> minute = value;
            case SECOND -> second = value;
            case MILLISECOND -> millisecond = value;
            default -> throw lacks(field);
        }
    }

    public final void set(int year, int month, int day) { set(year, month, day, hour, minute); }

    public final void set(int year, int month, int day, int hour, int minute) {
        set(year, month, day, hour, minute, second);
    }

    public final void set(int year, int month, int day, int hour, int minute, int second) {
        this.year = year;
        this.month = month;
        this.day = day;
        this.hour = hour;
        this.minute = minute;
        this.second = second;
    }

    public void add(int field, int amount) {
        if (amount == 0) return;
        if (field == YEAR || field == MONTH) {
            LocalDate date = date().plusMonths(field == YEAR ? 12L * amount : amount);
            set(date.getYear(), date.getMonthValue() - 1, date.getDayOfMonth());
            return;
        }
        long unit = switch (field) {
            case WEEK_OF_YEAR, WEEK_OF_MONTH, DAY_OF_WEEK_IN_MONTH -> 7 * DAY_LENGTH;
            case DAY_OF_MONTH, DAY_OF_YEAR, DAY_OF_WEEK -> DAY_LENGTH;
            case HOUR, HOUR_OF_DAY -> HOUR_LENGTH;
            case MINUTE -> 60_000;
            case SECOND -> 1000;
            case MILLISECOND -> 1;
            default -> throw lacks(field);
        };
        setTimeInMillis(getTimeInMillis() + amount * unit);
    }

    /** Works on a copy, because a JDK does not normalize the fields here. */
    private Calendar copy() { return (Calendar) clone(); }

    public int getActualMaximum(int field) {
        if (field != DAY_OF_MONTH && field != DAY_OF_YEAR) throw lacks(field);
        return field == DAY_OF_MONTH ? copy().date().lengthOfMonth() : copy().date().lengthOfYear();
    }

    public int compareTo(Calendar other) {
        return Long.compare(copy().getTimeInMillis(), other.copy().getTimeInMillis());
    }

    public boolean before(Object other) {
        return other instanceof Calendar calendar && compareTo(calendar) < 0;
    }

    public boolean after(Object other) {
        return other instanceof Calendar calendar && compareTo(calendar) > 0;
    }

    public boolean equals(Object other) {
        return other instanceof Calendar calendar && compareTo(calendar) == 0;
    }

    public int hashCode() { throw System.unsupported("We lack a Calendar's hash code."); }

    public String toString() {
        throw System.unsupported("We cannot print a Calendar itself. Print its getTime().");
    }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            return null;
        }
    }
}
