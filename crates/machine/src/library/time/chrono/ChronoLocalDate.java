package java.time.chrono;

import java.time.LocalDate;
import java.time.temporal.Temporal;

public interface ChronoLocalDate extends Temporal, Comparable<ChronoLocalDate> {
    default long toEpochDay() { return ((LocalDate) this).toEpochDay(); }

    default int compareTo(ChronoLocalDate other) { return Long.compare(toEpochDay(), other.toEpochDay()); }

    default boolean isBefore(ChronoLocalDate other) { return toEpochDay() < other.toEpochDay(); }

    default boolean isAfter(ChronoLocalDate other) { return toEpochDay() > other.toEpochDay(); }

    default boolean isEqual(ChronoLocalDate other) { return toEpochDay() == other.toEpochDay(); }
}
