package org.assertj.core.api;

import org.junit.platform.Values;

public class BooleanArrayAssert extends AbstractEnumerableAssert<BooleanArrayAssert, boolean[]> {
    BooleanArrayAssert(boolean[] actual) { super(actual); }

    public BooleanArrayAssert contains(boolean... values) { return containsItems(Values.toList(values)); }
    public BooleanArrayAssert containsOnly(boolean... values) { return containsOnlyItems(Values.toList(values)); }
    public BooleanArrayAssert containsExactly(boolean... values) { return containsExactlyItems(Values.toList(values)); }
    public BooleanArrayAssert containsExactlyInAnyOrder(boolean... values) {
        return containsExactlyInAnyOrderItems(Values.toList(values));
    }
    public BooleanArrayAssert containsSequence(boolean... values) {
        return containsSequenceItems(Values.toList(values));
    }
    public BooleanArrayAssert containsAnyOf(boolean... values) { return containsAnyOfItems(Values.toList(values)); }
    public BooleanArrayAssert doesNotContain(boolean... values) { return doesNotContainItems(Values.toList(values)); }
    public BooleanArrayAssert startsWith(boolean... values) { return startsWithItems(Values.toList(values)); }
    public BooleanArrayAssert endsWith(boolean... values) { return endsWithItems(Values.toList(values)); }
}
