package org.assertj.core.api;

import org.junit.platform.Values;

public class IntArrayAssert extends AbstractEnumerableAssert<IntArrayAssert, int[]> {
    IntArrayAssert(int[] actual) { super(actual); }

    public IntArrayAssert contains(int... values) { return containsItems(Values.toList(values)); }
    public IntArrayAssert containsOnly(int... values) { return containsOnlyItems(Values.toList(values)); }
    public IntArrayAssert containsExactly(int... values) { return containsExactlyItems(Values.toList(values)); }
    public IntArrayAssert containsExactlyInAnyOrder(int... values) {
        return containsExactlyInAnyOrderItems(Values.toList(values));
    }
    public IntArrayAssert containsSequence(int... values) { return containsSequenceItems(Values.toList(values)); }
    public IntArrayAssert containsAnyOf(int... values) { return containsAnyOfItems(Values.toList(values)); }
    public IntArrayAssert doesNotContain(int... values) { return doesNotContainItems(Values.toList(values)); }
    public IntArrayAssert startsWith(int... values) { return startsWithItems(Values.toList(values)); }
    public IntArrayAssert endsWith(int... values) { return endsWithItems(Values.toList(values)); }
}
