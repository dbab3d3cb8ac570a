package org.assertj.core.api;

import org.assertj.core.data.Offset;
import org.assertj.core.data.Percentage;

public class ByteAssert extends AbstractNumberAssert<ByteAssert, Byte> {
    ByteAssert(Byte actual) { super(actual, (byte) 0); }

    public ByteAssert isEqualTo(byte other) { return isEqualTo(Byte.valueOf(other)); }
    public ByteAssert isNotEqualTo(byte other) { return isNotEqualTo(Byte.valueOf(other)); }
    public ByteAssert isLessThan(byte other) { return isLessThan(Byte.valueOf(other)); }
    public ByteAssert isLessThanOrEqualTo(byte other) { return isLessThanOrEqualTo(Byte.valueOf(other)); }
    public ByteAssert isGreaterThan(byte other) { return isGreaterThan(Byte.valueOf(other)); }
    public ByteAssert isGreaterThanOrEqualTo(byte other) { return isGreaterThanOrEqualTo(Byte.valueOf(other)); }
    public ByteAssert isCloseTo(byte other, Offset<Byte> offset) { return isCloseTo(Byte.valueOf(other), offset); }
    public ByteAssert isNotCloseTo(byte other, Offset<Byte> offset) {
        return isNotCloseTo(Byte.valueOf(other), offset);
    }
    public ByteAssert isCloseTo(byte other, Percentage percentage) {
        return isCloseTo(Byte.valueOf(other), percentage);
    }
    public ByteAssert isEven() { return check(present() % 2 == 0, "to be even"); }
    public ByteAssert isOdd() { return check(present() % 2 != 0, "to be odd"); }
}
