package org.assertj.core.api;

import java.util.List;

public abstract class AbstractComparableAssert<SELF extends AbstractComparableAssert<SELF, T>, T
                extends Comparable<? super T>> extends AbstractAssert<SELF, T> {
    AbstractComparableAssert(T actual) { super(actual, null); }

    public SELF isEqualByComparingTo(T other) { return check(sign(other) == 0, "to compare equal to", other); }
    public SELF isLessThan(T other) { return check(sign(other) < 0, "to be less than", other); }
    public SELF isLessThanOrEqualTo(T other) { return check(sign(other) <= 0, "to be less than or equal to", other); }
    public SELF isGreaterThan(T other) { return check(sign(other) > 0, "to be greater than", other); }
    public SELF isGreaterThanOrEqualTo(T other) {
        return check(sign(other) >= 0, "to be greater than or equal to", other);
    }
    public SELF isBetween(T start, T end) {
        return check(sign(start) >= 0 && sign(end) <= 0, "to be between", List.of(start, end));
    }
    public SELF isStrictlyBetween(T start, T end) {
        return check(sign(start) > 0 && sign(end) < 0, "to be strictly between", List.of(start, end));
    }

    int sign(T other) { return present().compareTo(other); }
}
