package org.assertj.core.api;

import java.math.BigInteger;

public class BigIntegerAssert extends AbstractNumberAssert<BigIntegerAssert, BigInteger> {
    BigIntegerAssert(BigInteger actual) { super(actual, BigInteger.ZERO); }

    public BigIntegerAssert isEqualTo(String expected) { return isEqualTo(new BigInteger(expected)); }
    public BigIntegerAssert isEqualTo(long expected) { return isEqualTo(BigInteger.valueOf(expected)); }
}
