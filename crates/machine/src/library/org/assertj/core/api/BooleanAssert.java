package org.assertj.core.api;

public class BooleanAssert extends AbstractAssert<BooleanAssert, Boolean> {
    BooleanAssert(Boolean actual) { super(actual, null); }

    public BooleanAssert isTrue() { return equal(actual, true); }
    public BooleanAssert isFalse() { return equal(actual, false); }
}
