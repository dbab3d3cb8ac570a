package org.hamcrest;

import java.lang.reflect.Array;
import java.util.List;
import java.util.StringJoiner;
import org.junit.platform.Values;

public class StringDescription implements Description {
    private final StringBuilder text = new StringBuilder();

    public Description appendValue(Object value) { return appendText(shown(value)); }
    public String toString() { return text.toString(); }

    public Description appendText(String more) {
        text.append(more);
        return this;
    }

    public Description appendDescriptionOf(SelfDescribing value) {
        value.describeTo(this);
        return this;
    }

    static String shown(Object value) {
        if (value == null) return "null";
        if (Values.isArray(value)) return listed(Array.toList(value), "[", ", ", "]");
        if (value instanceof String || value instanceof Character) {
            String escaped = value.toString().replace("\\", "\\\\").replace("\"", "\\\"");
            return "\"" + escaped.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t") + "\"";
        }
        return "<" + value
                + (value instanceof Long                 ? "L"
                                : value instanceof Float ? "F"
                                : value instanceof Short ? "s"
                                : value instanceof Byte  ? "b"
                                                         : "")
                + ">";
    }

    static String listed(List<?> values, String start, String separator, String end) {
        StringJoiner list = new StringJoiner(separator, start, end);
        for (Object value : values) {
            list.add(value instanceof Matcher<?> matcher ? Check.expectation(matcher) : shown(value));
        }
        return list.toString();
    }
}
