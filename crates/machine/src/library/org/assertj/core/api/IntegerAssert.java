package org.assertj.core.api;

import org.assertj.core.data.Offset;
import org.assertj.core.data.Percentage;

public class IntegerAssert extends AbstractNumberAssert<IntegerAssert, Integer> {
    IntegerAssert(Integer actual) { super(actual, 0); }

    public IntegerAssert isEqualTo(int other) { return isEqualTo(Integer.valueOf(other)); }
    public IntegerAssert isNotEqualTo(int other) { return isNotEqualTo(Integer.valueOf(other)); }
    public IntegerAssert isLessThan(int other) { return isLessThan(Integer.valueOf(other)); }
    public IntegerAssert isLessThanOrEqualTo(int other) { return isLessThanOrEqualTo(Integer.valueOf(other)); }
    public IntegerAssert isGreaterThan(int other) { return isGreaterThan(Integer.valueOf(other)); }
    public IntegerAssert isGreaterThanOrEqualTo(int other) { return isGreaterThanOrEqualTo(Integer.valueOf(other)); }
    public IntegerAssert isCloseTo(int other, Offset<Integer> offset) {
        return isCloseTo(Integer.valueOf(other), offset);
    }
    public IntegerAssert isNotCloseTo(int other, Offset<Integer> offset) {
        return isNotCloseTo(Integer.valueOf(other), offset);
    }
    public IntegerAssert isCloseTo(int other, Percentage percentage) {
        return isCloseTo(Integer.valueOf(other), percentage);
    }
    public IntegerAssert isEven() { return check(present() % 2 == 0, "to be even"); }
    public IntegerAssert isOdd() { return check(present() % 2 != 0, "to be odd"); }
}
