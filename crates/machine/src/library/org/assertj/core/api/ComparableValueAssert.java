package org.assertj.core.api;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;

public class ComparableValueAssert<T extends Comparable<? super T>>
        extends AbstractComparableAssert<ComparableValueAssert<T>, T> {
    ComparableValueAssert(T actual) { super(actual); }

    public ComparableValueAssert<T> isBefore(T other) { return isLessThan(other); }
    public ComparableValueAssert<T> isAfter(T other) { return isGreaterThan(other); }

    /** AssertJ reads text as a date or a time, where that is what it is compared with. */
    public ComparableValueAssert<T> isEqualTo(String text) {
        return equal(actual,
                actual instanceof LocalDate               ? LocalDate.parse(text)
                        : actual instanceof LocalDateTime ? LocalDateTime.parse(text)
                        : actual instanceof LocalTime     ? LocalTime.parse(text)
                                                          : text);
    }
}
