package org.assertj.core.api;

import org.junit.platform.Values;

public class FloatArrayAssert extends AbstractEnumerableAssert<FloatArrayAssert, float[]> {
    FloatArrayAssert(float[] actual) { super(actual); }

    public FloatArrayAssert contains(float... values) { return containsItems(Values.toList(values)); }
    public FloatArrayAssert containsOnly(float... values) { return containsOnlyItems(Values.toList(values)); }
    public FloatArrayAssert containsExactly(float... values) { return containsExactlyItems(Values.toList(values)); }
    public FloatArrayAssert containsExactlyInAnyOrder(float... values) {
        return containsExactlyInAnyOrderItems(Values.toList(values));
    }
    public FloatArrayAssert containsSequence(float... values) { return containsSequenceItems(Values.toList(values)); }
    public FloatArrayAssert containsAnyOf(float... values) { return containsAnyOfItems(Values.toList(values)); }
    public FloatArrayAssert doesNotContain(float... values) { return doesNotContainItems(Values.toList(values)); }
    public FloatArrayAssert startsWith(float... values) { return startsWithItems(Values.toList(values)); }
    public FloatArrayAssert endsWith(float... values) { return endsWithItems(Values.toList(values)); }
}
