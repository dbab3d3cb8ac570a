package org.assertj.core.api;

import org.junit.platform.Values;

public class ShortArrayAssert extends AbstractEnumerableAssert<ShortArrayAssert, short[]> {
    ShortArrayAssert(short[] actual) { super(actual); }

    public ShortArrayAssert contains(short... values) { return containsItems(Values.toList(values)); }
    public ShortArrayAssert containsOnly(short... values) { return containsOnlyItems(Values.toList(values)); }
    public ShortArrayAssert containsExactly(short... values) { return containsExactlyItems(Values.toList(values)); }
    public ShortArrayAssert containsExactlyInAnyOrder(short... values) {
        return containsExactlyInAnyOrderItems(Values.toList(values));
    }
    public ShortArrayAssert containsSequence(short... values) { return containsSequenceItems(Values.toList(values)); }
    public ShortArrayAssert containsAnyOf(short... values) { return containsAnyOfItems(Values.toList(values)); }
    public ShortArrayAssert doesNotContain(short... values) { return doesNotContainItems(Values.toList(values)); }
    public ShortArrayAssert startsWith(short... values) { return startsWithItems(Values.toList(values)); }
    public ShortArrayAssert endsWith(short... values) { return endsWithItems(Values.toList(values)); }
}
