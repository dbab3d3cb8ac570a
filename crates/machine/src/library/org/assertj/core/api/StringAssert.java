package org.assertj.core.api;

public class StringAssert extends AbstractCharSequenceAssert<StringAssert, String> {
    StringAssert(String actual) { super(actual); }

    public StringAssert isEqualTo(String format, Object... values) {
        return equal(actual, String.format(format, values));
    }
}
