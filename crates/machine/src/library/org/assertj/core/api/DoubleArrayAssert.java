package org.assertj.core.api;

import org.junit.platform.Values;

public class DoubleArrayAssert extends AbstractEnumerableAssert<DoubleArrayAssert, double[]> {
    DoubleArrayAssert(double[] actual) { super(actual); }

    public DoubleArrayAssert contains(double... values) { return containsItems(Values.toList(values)); }
    public DoubleArrayAssert containsOnly(double... values) { return containsOnlyItems(Values.toList(values)); }
    public DoubleArrayAssert containsExactly(double... values) { return containsExactlyItems(Values.toList(values)); }
    public DoubleArrayAssert containsExactlyInAnyOrder(double... values) {
        return containsExactlyInAnyOrderItems(Values.toList(values));
    }
    public DoubleArrayAssert containsSequence(double... values) { return containsSequenceItems(Values.toList(values)); }
    public DoubleArrayAssert containsAnyOf(double... values) { return containsAnyOfItems(Values.toList(values)); }
    public DoubleArrayAssert doesNotContain(double... values) { return doesNotContainItems(Values.toList(values)); }
    public DoubleArrayAssert startsWith(double... values) { return startsWithItems(Values.toList(values)); }
    public DoubleArrayAssert endsWith(double... values) { return endsWithItems(Values.toList(values)); }
}
