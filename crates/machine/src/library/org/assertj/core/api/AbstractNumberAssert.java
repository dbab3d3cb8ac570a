package org.assertj.core.api;

import java.math.BigDecimal;
import org.assertj.core.data.Offset;
import org.assertj.core.data.Percentage;

public abstract class AbstractNumberAssert<SELF extends AbstractNumberAssert<SELF, T>, T
                extends Number & Comparable<? super T>> extends AbstractComparableAssert<SELF, T> {
    private final T zero;

    AbstractNumberAssert(T actual, T zero) {
        super(actual);
        this.zero = zero;
    }

    public SELF isZero() { return check(present().doubleValue() == 0, "to be zero"); }
    public SELF isNotZero() { return check(present().doubleValue() != 0, "not to be zero"); }
    public SELF isOne() { return check(present().doubleValue() == 1, "to be one"); }
    public SELF isPositive() { return isGreaterThan(zero); }
    public SELF isNegative() { return isLessThan(zero); }
    public SELF isNotNegative() { return isGreaterThanOrEqualTo(zero); }
    public SELF isNotPositive() { return isLessThanOrEqualTo(zero); }
    public SELF isCloseTo(T other, Offset<T> offset) {
        return check(isWithin(other, offset.value, offset.strict), "to be within " + offset.value + " of", other);
    }
    public SELF isNotCloseTo(T other, Offset<T> offset) {
        return check(!isWithin(other, offset.value, offset.strict), "not to be within " + offset.value + " of", other);
    }

    public SELF isCloseTo(T other, Percentage percentage) {
        return check(isWithin(other, Math.abs(percentage.value * other.doubleValue() / 100), false),
                "to be within " + percentage.value + "% of", other);
    }

    /** The difference is taken between the numbers as they print, so that 8.1 is within 0.1 of 8.0. */
    private boolean isWithin(T other, Number offset, boolean isStrict) {
        if (present().equals(other)) return true;
        if (!Double.isFinite(actual.doubleValue()) || !Double.isFinite(other.doubleValue())) return false;
        if (Double.isInfinite(offset.doubleValue())) return true;
        int sign = new BigDecimal(actual.toString())
                           .subtract(new BigDecimal(other.toString()))
                           .abs()
                           .compareTo(new BigDecimal(offset.toString()));
        return sign < 0 || sign == 0 && !isStrict;
    }
}
