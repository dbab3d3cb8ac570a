package java.time;

import java.time.format.TextStyle;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;

public enum DayOfWeek implements TemporalAccessor {
    MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY;

    private static final DayOfWeek[] ALL = values();

    public static DayOfWeek of(int value) {
        if (value < 1 || value > 7) throw new DateTimeException("Invalid value for DayOfWeek: " + value);
        return ALL[value - 1];
    }

    public int getValue() { return ordinal() + 1; }

    public DayOfWeek plus(long days) { return ALL[(ordinal() + 7 + (int) (days % 7)) % 7]; }

    public DayOfWeek minus(long days) { return plus(-(days % 7)); }

    public String getDisplayName(TextStyle style, Locale locale) { return style.spell(name(), locale); }
}
