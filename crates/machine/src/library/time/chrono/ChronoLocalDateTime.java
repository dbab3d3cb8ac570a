package java.time.chrono;

import java.time.LocalTime;
import java.time.temporal.Temporal;

public interface ChronoLocalDateTime<D extends ChronoLocalDate>
        extends Temporal, Comparable<ChronoLocalDateTime<?>> {
    D toLocalDate();

    LocalTime toLocalTime();

    default int compareTo(ChronoLocalDateTime<?> other) {
        int sign = toLocalDate().compareTo(other.toLocalDate());
        return sign != 0 ? sign : toLocalTime().compareTo(other.toLocalTime());
    }

    default boolean isBefore(ChronoLocalDateTime<?> other) { return compareTo(other) < 0; }

    default boolean isAfter(ChronoLocalDateTime<?> other) { return compareTo(other) > 0; }

    default boolean isEqual(ChronoLocalDateTime<?> other) { return compareTo(other) == 0; }
}
