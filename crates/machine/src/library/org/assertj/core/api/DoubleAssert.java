package org.assertj.core.api;

import org.assertj.core.data.Offset;
import org.assertj.core.data.Percentage;

public class DoubleAssert extends AbstractNumberAssert<DoubleAssert, Double> {
    DoubleAssert(Double actual) { super(actual, 0d); }

    public DoubleAssert isEqualTo(double other) { return isEqualTo(like(other)); }
    public DoubleAssert isNotEqualTo(double other) { return isNotEqualTo(like(other)); }
    public DoubleAssert isLessThan(double other) { return isLessThan(Double.valueOf(other)); }
    public DoubleAssert isLessThanOrEqualTo(double other) { return isLessThanOrEqualTo(Double.valueOf(other)); }
    public DoubleAssert isGreaterThan(double other) { return isGreaterThan(Double.valueOf(other)); }
    public DoubleAssert isGreaterThanOrEqualTo(double other) { return isGreaterThanOrEqualTo(Double.valueOf(other)); }
    public DoubleAssert isCloseTo(double other, Offset<Double> offset) {
        return isCloseTo(Double.valueOf(other), offset);
    }
    public DoubleAssert isNotCloseTo(double other, Offset<Double> offset) {
        return isNotCloseTo(Double.valueOf(other), offset);
    }
    public DoubleAssert isCloseTo(double other, Percentage percentage) {
        return isCloseTo(Double.valueOf(other), percentage);
    }
    public DoubleAssert isEqualTo(double other, Offset<Double> offset) { return isCloseTo(other, offset); }
    public DoubleAssert isNaN() { return check(present().isNaN(), "to be NaN"); }
    public DoubleAssert isNotNaN() { return check(!present().isNaN(), "not to be NaN"); }

    /** A primitive zero equals the zero of the other sign. */
    private Double like(double other) { return actual != null && actual == other ? actual : Double.valueOf(other); }
}
