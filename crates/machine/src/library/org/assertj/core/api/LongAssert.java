package org.assertj.core.api;

import org.assertj.core.data.Offset;
import org.assertj.core.data.Percentage;

public class LongAssert extends AbstractNumberAssert<LongAssert, Long> {
    LongAssert(Long actual) { super(actual, 0L); }

    public LongAssert isEqualTo(long other) { return isEqualTo(Long.valueOf(other)); }
    public LongAssert isNotEqualTo(long other) { return isNotEqualTo(Long.valueOf(other)); }
    public LongAssert isLessThan(long other) { return isLessThan(Long.valueOf(other)); }
    public LongAssert isLessThanOrEqualTo(long other) { return isLessThanOrEqualTo(Long.valueOf(other)); }
    public LongAssert isGreaterThan(long other) { return isGreaterThan(Long.valueOf(other)); }
    public LongAssert isGreaterThanOrEqualTo(long other) { return isGreaterThanOrEqualTo(Long.valueOf(other)); }
    public LongAssert isCloseTo(long other, Offset<Long> offset) { return isCloseTo(Long.valueOf(other), offset); }
    public LongAssert isNotCloseTo(long other, Offset<Long> offset) {
        return isNotCloseTo(Long.valueOf(other), offset);
    }
    public LongAssert isCloseTo(long other, Percentage percentage) {
        return isCloseTo(Long.valueOf(other), percentage);
    }
    public LongAssert isEven() { return check(present() % 2 == 0, "to be even"); }
    public LongAssert isOdd() { return check(present() % 2 != 0, "to be odd"); }
}
