package org.junit.platform;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** What the test libraries share: comparing values, and showing them. */
final class Values {
    static boolean isArray(Object value) { return value != null && value.getClass().isArray(); }

    /** Unlike `getName()`, this also names the library's own helper classes. */
    static String className(Object value) {
        String label = value.label(0);
        return label.substring(0, label.length() - 2);
    }

    /** Floats are subtracted as floats, which rounds differently. */
    static boolean areClose(Number expected, Number actual, Number delta) {
        if (expected.equals(actual)) return true;
        double difference = expected instanceof Float ? expected.floatValue() - actual.floatValue()
                                                      : expected.doubleValue() - actual.doubleValue();
        return Math.abs(difference) <= delta.doubleValue();
    }

    /** The items of an array or an Iterable. */
    static List<Object> toList(Object items) {
        if (!(items instanceof Iterable<?> iterable)) return Array.toList(items);
        ArrayList<Object> list = new ArrayList<Object>();
        for (Object item : iterable) list.add(item);
        return list;
    }

    static String show(Object value) {
        if (!isArray(value)) return String.valueOf(value);
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (Object item : Array.toList(value)) text.add(item == value ? "[...]" : show(item));
        return text.toString();
    }
}
