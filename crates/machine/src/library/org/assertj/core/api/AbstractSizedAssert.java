package org.assertj.core.api;

import java.util.Map;
import org.junit.platform.Values;

abstract class AbstractSizedAssert<SELF extends AbstractSizedAssert<SELF, ACTUAL>, ACTUAL>
        extends AbstractAssert<SELF, ACTUAL> {
    AbstractSizedAssert(ACTUAL actual) { super(actual, null); }

    abstract int count();

    public void isEmpty() { check(count() == 0, "to be empty"); }
    public void isNullOrEmpty() { check(actual == null || count() == 0, "to be null or empty"); }
    public SELF isNotEmpty() { return check(count() > 0, "not to be empty"); }
    public SELF hasSize(int size) { return sized(count() == size, "" + size); }
    public SELF hasSizeGreaterThan(int size) { return sized(count() > size, "greater than " + size); }
    public SELF hasSizeGreaterThanOrEqualTo(int size) { return sized(count() >= size, "of at least " + size); }
    public SELF hasSizeLessThan(int size) { return sized(count() < size, "less than " + size); }
    public SELF hasSizeLessThanOrEqualTo(int size) { return sized(count() <= size, "of at most " + size); }
    public SELF hasSizeBetween(int least, int most) {
        return sized(count() >= least && count() <= most, "from " + least + " to " + most);
    }

    public SELF hasSameSizeAs(Object other) {
        return hasSize(other instanceof CharSequence text ? text.length() : other instanceof Map<?, ?> map ? map.size() : Values.toList(other).size());
    }

    private SELF sized(boolean holds, String size) {
        return holds ? myself : check(false, "to have a size " + size + ", but its size is " + count());
    }
}
