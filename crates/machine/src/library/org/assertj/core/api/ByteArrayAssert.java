package org.assertj.core.api;

import org.junit.platform.Values;

public class ByteArrayAssert extends AbstractEnumerableAssert<ByteArrayAssert, byte[]> {
    ByteArrayAssert(byte[] actual) { super(actual); }

    public ByteArrayAssert contains(byte... values) { return containsItems(Values.toList(values)); }
    public ByteArrayAssert containsOnly(byte... values) { return containsOnlyItems(Values.toList(values)); }
    public ByteArrayAssert containsExactly(byte... values) { return containsExactlyItems(Values.toList(values)); }
    public ByteArrayAssert containsExactlyInAnyOrder(byte... values) {
        return containsExactlyInAnyOrderItems(Values.toList(values));
    }
    public ByteArrayAssert containsSequence(byte... values) { return containsSequenceItems(Values.toList(values)); }
    public ByteArrayAssert containsAnyOf(byte... values) { return containsAnyOfItems(Values.toList(values)); }
    public ByteArrayAssert doesNotContain(byte... values) { return doesNotContainItems(Values.toList(values)); }
    public ByteArrayAssert startsWith(byte... values) { return startsWithItems(Values.toList(values)); }
    public ByteArrayAssert endsWith(byte... values) { return endsWithItems(Values.toList(values)); }
}
