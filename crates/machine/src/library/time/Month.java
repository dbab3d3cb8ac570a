package java.time;

import java.time.format.TextStyle;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;

public enum Month implements TemporalAccessor {
    JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER, NOVEMBER, DECEMBER;

    public static Month of(int value) {
        if (value < 1 || value > 12) throw new DateTimeException("Invalid value for MonthOfYear: " + value);
        return values()[value - 1];
    }

    public int getValue() { return ordinal() + 1; }

    public Month plus(long months) { return values()[(ordinal() + 12 + (int) (months % 12)) % 12]; }

    public Month minus(long months) { return plus(-(months % 12)); }

    public int length(boolean isLeap) { return LocalDate.daysInMonth(getValue(), isLeap); }

    public String getDisplayName(TextStyle style, Locale locale) { return style.spell(name(), locale); }
}
