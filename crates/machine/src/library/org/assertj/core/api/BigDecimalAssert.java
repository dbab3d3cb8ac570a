package org.assertj.core.api;

import java.math.BigDecimal;

public class BigDecimalAssert extends AbstractNumberAssert<BigDecimalAssert, BigDecimal> {
    BigDecimalAssert(BigDecimal actual) { super(actual, BigDecimal.ZERO); }

    public BigDecimalAssert isEqualTo(String expected) { return isEqualTo(new BigDecimal(expected)); }
    public BigDecimalAssert isEqualByComparingTo(String expected) {
        return isEqualByComparingTo(new BigDecimal(expected));
    }
}
