package org.assertj.core.api;

import org.assertj.core.data.Offset;
import org.assertj.core.data.Percentage;

public class FloatAssert extends AbstractNumberAssert<FloatAssert, Float> {
    FloatAssert(Float actual) { super(actual, 0f); }

    public FloatAssert isEqualTo(float other) { return isEqualTo(like(other)); }
    public FloatAssert isNotEqualTo(float other) { return isNotEqualTo(like(other)); }
    public FloatAssert isLessThan(float other) { return isLessThan(Float.valueOf(other)); }
    public FloatAssert isLessThanOrEqualTo(float other) { return isLessThanOrEqualTo(Float.valueOf(other)); }
    public FloatAssert isGreaterThan(float other) { return isGreaterThan(Float.valueOf(other)); }
    public FloatAssert isGreaterThanOrEqualTo(float other) { return isGreaterThanOrEqualTo(Float.valueOf(other)); }
    public FloatAssert isCloseTo(float other, Offset<Float> offset) { return isCloseTo(Float.valueOf(other), offset); }
    public FloatAssert isNotCloseTo(float other, Offset<Float> offset) {
        return isNotCloseTo(Float.valueOf(other), offset);
    }
    public FloatAssert isCloseTo(float other, Percentage percentage) {
        return isCloseTo(Float.valueOf(other), percentage);
    }
    public FloatAssert isEqualTo(float other, Offset<Float> offset) { return isCloseTo(other, offset); }
    public FloatAssert isNaN() { return check(present().isNaN(), "to be NaN"); }
    public FloatAssert isNotNaN() { return check(!present().isNaN(), "not to be NaN"); }

    /** A primitive zero equals the zero of the other sign. */
    private Float like(float other) { return actual != null && actual == other ? actual : Float.valueOf(other); }
}
