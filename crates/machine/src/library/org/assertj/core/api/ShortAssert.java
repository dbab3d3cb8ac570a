package org.assertj.core.api;

import org.assertj.core.data.Offset;
import org.assertj.core.data.Percentage;

public class ShortAssert extends AbstractNumberAssert<ShortAssert, Short> {
    ShortAssert(Short actual) { super(actual, (short) 0); }

    public ShortAssert isEqualTo(short other) { return isEqualTo(Short.valueOf(other)); }
    public ShortAssert isNotEqualTo(short other) { return isNotEqualTo(Short.valueOf(other)); }
    public ShortAssert isLessThan(short other) { return isLessThan(Short.valueOf(other)); }
    public ShortAssert isLessThanOrEqualTo(short other) { return isLessThanOrEqualTo(Short.valueOf(other)); }
    public ShortAssert isGreaterThan(short other) { return isGreaterThan(Short.valueOf(other)); }
    public ShortAssert isGreaterThanOrEqualTo(short other) { return isGreaterThanOrEqualTo(Short.valueOf(other)); }
    public ShortAssert isCloseTo(short other, Offset<Short> offset) { return isCloseTo(Short.valueOf(other), offset); }
    public ShortAssert isNotCloseTo(short other, Offset<Short> offset) {
        return isNotCloseTo(Short.valueOf(other), offset);
    }
    public ShortAssert isCloseTo(short other, Percentage percentage) {
        return isCloseTo(Short.valueOf(other), percentage);
    }
    public ShortAssert isEven() { return check(present() % 2 == 0, "to be even"); }
    public ShortAssert isOdd() { return check(present() % 2 != 0, "to be odd"); }
}
