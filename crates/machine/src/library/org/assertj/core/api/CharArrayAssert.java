package org.assertj.core.api;

import org.junit.platform.Values;

public class CharArrayAssert extends AbstractEnumerableAssert<CharArrayAssert, char[]> {
    CharArrayAssert(char[] actual) { super(actual); }

    public CharArrayAssert contains(char... values) { return containsItems(Values.toList(values)); }
    public CharArrayAssert containsOnly(char... values) { return containsOnlyItems(Values.toList(values)); }
    public CharArrayAssert containsExactly(char... values) { return containsExactlyItems(Values.toList(values)); }
    public CharArrayAssert containsExactlyInAnyOrder(char... values) {
        return containsExactlyInAnyOrderItems(Values.toList(values));
    }
    public CharArrayAssert containsSequence(char... values) { return containsSequenceItems(Values.toList(values)); }
    public CharArrayAssert containsAnyOf(char... values) { return containsAnyOfItems(Values.toList(values)); }
    public CharArrayAssert doesNotContain(char... values) { return doesNotContainItems(Values.toList(values)); }
    public CharArrayAssert startsWith(char... values) { return startsWithItems(Values.toList(values)); }
    public CharArrayAssert endsWith(char... values) { return endsWithItems(Values.toList(values)); }
}
