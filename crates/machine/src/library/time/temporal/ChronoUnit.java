package java.time.temporal;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Period;

public enum ChronoUnit {
    NANOS, MICROS, MILLIS, SECONDS, MINUTES, HOURS, HALF_DAYS, DAYS,
    WEEKS, MONTHS, YEARS, DECADES, CENTURIES, MILLENNIA, ERAS, FOREVER;

    public long between(Temporal start, Temporal end) {
        if (start instanceof LocalDate from && end instanceof LocalDate to) {
            long days = to.toEpochDay() - from.toEpochDay();
            if (this == DAYS || this == WEEKS) return this == DAYS ? days : days / 7;
            long months = Period.between(from, to).toTotalMonths();
            if (this == MONTHS || this == YEARS) return this == MONTHS ? months : months / 12;
        } else if (start instanceof LocalTime from && end instanceof LocalTime to) {
            long seconds = (to.toNanoOfDay() - from.toNanoOfDay()) / 1_000_000_000;
            if (this == SECONDS) return seconds;
            if (this == MINUTES || this == HOURS) return seconds / (this == MINUTES ? 60 : 3600);
        }
        throw System.unsupported("We cannot count " + name() + " between these two.");
    }

    public String toString() {
        return this == HALF_DAYS ? "HalfDays" : name().charAt(0) + name().substring(1).toLowerCase();
    }
}
