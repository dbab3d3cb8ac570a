package org.assertj.core.api;

import org.junit.platform.Values;

public class LongArrayAssert extends AbstractEnumerableAssert<LongArrayAssert, long[]> {
    LongArrayAssert(long[] actual) { super(actual); }

    public LongArrayAssert contains(long... values) { return containsItems(Values.toList(values)); }
    public LongArrayAssert containsOnly(long... values) { return containsOnlyItems(Values.toList(values)); }
    public LongArrayAssert containsExactly(long... values) { return containsExactlyItems(Values.toList(values)); }
    public LongArrayAssert containsExactlyInAnyOrder(long... values) {
        return containsExactlyInAnyOrderItems(Values.toList(values));
    }
    public LongArrayAssert containsSequence(long... values) { return containsSequenceItems(Values.toList(values)); }
    public LongArrayAssert containsAnyOf(long... values) { return containsAnyOfItems(Values.toList(values)); }
    public LongArrayAssert doesNotContain(long... values) { return doesNotContainItems(Values.toList(values)); }
    public LongArrayAssert startsWith(long... values) { return startsWithItems(Values.toList(values)); }
    public LongArrayAssert endsWith(long... values) { return endsWithItems(Values.toList(values)); }
}
