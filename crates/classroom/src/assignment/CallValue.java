package sameseed;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Writes the value of a call by its content, in a form that a student can read. */
public final class CallValue {
    /** This is taken before the call, which may replace System.err. */
    private final PrintStream checker = System.err;

    public void report(Object value) {
        checker.print(text(value));
    }

    private static String text(Object value) {
        if (value == null) return "null";
        if (value instanceof Character c) return "'" + escaped(c.toString(), '\'') + "'";
        if (value instanceof Number || value instanceof Boolean) return value.toString();
        if (value instanceof Enum<?> constant) return constant.name();
        if (value instanceof int[] items) return Arrays.toString(items);
        if (value instanceof long[] items) return Arrays.toString(items);
        if (value instanceof short[] items) return Arrays.toString(items);
        if (value instanceof byte[] items) return Arrays.toString(items);
        if (value instanceof double[] items) return Arrays.toString(items);
        if (value instanceof float[] items) return Arrays.toString(items);
        if (value instanceof boolean[] items) return Arrays.toString(items);
        if (value instanceof Optional<?> optional) {
            return optional.isEmpty() ? "Optional.empty" : "Optional[" + text(optional.get()) + "]";
        }
        List<String> parts = new ArrayList<>();
        if (value instanceof char[] items) {
            for (char item : items) parts.add(text(item));
        } else if (value instanceof Object[] items) {
            for (Object item : items) parts.add(text(item));
        } else if (value instanceof Collection<?> items) {
            for (Object item : items) parts.add(text(item));
        } else if (value instanceof Map<?, ?> map) {
            for (Map.Entry<?, ?> entry : map.entrySet()) parts.add(text(entry.getKey()) + "=" + text(entry.getValue()));
        } else {
            return "\"" + escaped(String.valueOf(value.toString()), '"') + "\"";
        }
        boolean hasNoOrder = value instanceof Set || value instanceof Map;
        if (hasNoOrder) Collections.sort(parts);
        String joined = String.join(", ", parts);
        return hasNoOrder ? "{" + joined + "}" : "[" + joined + "]";
    }

    private static String escaped(String text, char quote) {
        return text.replace("\r\n", "\n").replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t").replace("" + quote, "\\" + quote);
    }
}
