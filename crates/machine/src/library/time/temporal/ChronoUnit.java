package java.time.temporal;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;

public enum ChronoUnit implements TemporalUnit {
    NANOS, MICROS, MILLIS, SECONDS, MINUTES, HOURS, HALF_DAYS, DAYS,
    WEEKS, MONTHS, YEARS, DECADES, CENTURIES, MILLENNIA, ERAS, FOREVER;

    public long between(Temporal start, Temporal end) {
        if (start instanceof LocalDate from && end instanceof LocalDate to) {
            long days = to.toEpochDay() - from.toEpochDay();
            if (this == DAYS || this == WEEKS) return this == DAYS ? days : days / 7;
            long months = Period.between(from, to).toTotalMonths();
            if (this == MONTHS || this == YEARS) return this == MONTHS ? months : months / 12;
        } else if (start instanceof LocalDateTime from && end instanceof LocalDateTime to && compareTo(DAYS) > 0) {
            // A day that is not complete does not count.
            return between(from.toLocalDate(), from.toLocalDate().plusDays(DAYS.between(from, to)));
        } else if (!(start instanceof LocalTime) || isTimeBased()) {
            return Duration.between(start, end).dividedBy(exactly());
        }
        throw System.unsupported("We cannot count " + name() + " between these two.");
    }

    public String toString() {
        return this == HALF_DAYS ? "HalfDays" : name().charAt(0) + name().substring(1).toLowerCase();
    }

    public boolean isDateBased() { return compareTo(DAYS) >= 0 && this != FOREVER; }
    public boolean isTimeBased() { return compareTo(DAYS) < 0; }

    /** The length of a unit that is always equally long. */
    Duration exactly() {
        long[] nanos = {1, 1000, 1_000_000, 1_000_000_000, 60_000_000_000L, 3_600_000_000_000L, 43_200_000_000_000L,
                86_400_000_000_000L};
        if (ordinal() < nanos.length) return Duration.ofNanos(nanos[ordinal()]);
        throw System.unsupported("Using " + name() + " as an exact length of time is not supported here.");
    }
}
