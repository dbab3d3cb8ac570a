package org.junit;

import java.lang.reflect.Array;
import java.util.List;
import java.util.Objects;
import org.hamcrest.Matcher;
import org.hamcrest.MatcherAssert;
import org.junit.function.ThrowingRunnable;
import org.junit.internal.ArrayComparisonFailure;
import org.junit.jupiter.api.Checks;
import org.junit.platform.Values;

public class Assert {
    protected Assert() {}

    public static void fail() { throw new AssertionError(); }
    public static void fail(String message) {
        throw message == null ? new AssertionError() : new AssertionError(message);
    }

    public static void assertEquals(Object expected, Object actual) { equal(null, expected, actual); }
    public static void assertEquals(String message, Object expected, Object actual) {
        equal(message, expected, actual);
    }
    public static void assertNotEquals(Object unexpected, Object actual) {
        different(null, Objects.equals(unexpected, actual), actual);
    }
    public static void assertNotEquals(String message, Object unexpected, Object actual) {
        different(message, Objects.equals(unexpected, actual), actual);
    }
    public static void assertEquals(long expected, long actual) { equal(null, expected, actual); }
    public static void assertEquals(String message, long expected, long actual) { equal(message, expected, actual); }
    public static void assertNotEquals(long unexpected, long actual) {
        different(null, Objects.equals(unexpected, actual), actual);
    }
    public static void assertNotEquals(String message, long unexpected, long actual) {
        different(message, Objects.equals(unexpected, actual), actual);
    }
    public static void assertEquals(double expected, double actual) {
        fail("Use assertEquals(expected, actual, delta) to compare floating-point numbers");
    }
    public static void assertEquals(String message, double expected, double actual) {
        fail("Use assertEquals(expected, actual, delta) to compare floating-point numbers");
    }
    public static void assertEquals(Object[] expected, Object[] actual) { arrays(null, expected, actual, null); }
    public static void assertEquals(String message, Object[] expected, Object[] actual) {
        arrays(message, expected, actual, null);
    }
    public static void assertEquals(float expected, float actual, float delta) { close(null, expected, actual, delta); }
    public static void assertEquals(String message, float expected, float actual, float delta) {
        close(message, expected, actual, delta);
    }
    public static void assertNotEquals(float unexpected, float actual, float delta) {
        different(null, Values.areClose(unexpected, actual, delta), actual);
    }
    public static void assertNotEquals(String message, float unexpected, float actual, float delta) {
        different(message, Values.areClose(unexpected, actual, delta), actual);
    }
    public static void assertArrayEquals(float[] expected, float[] actual, float delta) {
        arrays(null, expected, actual, delta);
    }
    public static void assertArrayEquals(String message, float[] expected, float[] actual, float delta) {
        arrays(message, expected, actual, delta);
    }
    public static void assertEquals(double expected, double actual, double delta) {
        close(null, expected, actual, delta);
    }
    public static void assertEquals(String message, double expected, double actual, double delta) {
        close(message, expected, actual, delta);
    }
    public static void assertNotEquals(double unexpected, double actual, double delta) {
        different(null, Values.areClose(unexpected, actual, delta), actual);
    }
    public static void assertNotEquals(String message, double unexpected, double actual, double delta) {
        different(message, Values.areClose(unexpected, actual, delta), actual);
    }
    public static void assertArrayEquals(double[] expected, double[] actual, double delta) {
        arrays(null, expected, actual, delta);
    }
    public static void assertArrayEquals(String message, double[] expected, double[] actual, double delta) {
        arrays(message, expected, actual, delta);
    }
    public static void assertArrayEquals(Object[] expected, Object[] actual) { arrays(null, expected, actual, null); }
    public static void assertArrayEquals(String message, Object[] expected, Object[] actual) {
        arrays(message, expected, actual, null);
    }
    public static void assertArrayEquals(boolean[] expected, boolean[] actual) { arrays(null, expected, actual, null); }
    public static void assertArrayEquals(String message, boolean[] expected, boolean[] actual) {
        arrays(message, expected, actual, null);
    }
    public static void assertArrayEquals(byte[] expected, byte[] actual) { arrays(null, expected, actual, null); }
    public static void assertArrayEquals(String message, byte[] expected, byte[] actual) {
        arrays(message, expected, actual, null);
    }
    public static void assertArrayEquals(char[] expected, char[] actual) { arrays(null, expected, actual, null); }
    public static void assertArrayEquals(String message, char[] expected, char[] actual) {
        arrays(message, expected, actual, null);
    }
    public static void assertArrayEquals(short[] expected, short[] actual) { arrays(null, expected, actual, null); }
    public static void assertArrayEquals(String message, short[] expected, short[] actual) {
        arrays(message, expected, actual, null);
    }
    public static void assertArrayEquals(int[] expected, int[] actual) { arrays(null, expected, actual, null); }
    public static void assertArrayEquals(String message, int[] expected, int[] actual) {
        arrays(message, expected, actual, null);
    }
    public static void assertArrayEquals(long[] expected, long[] actual) { arrays(null, expected, actual, null); }
    public static void assertArrayEquals(String message, long[] expected, long[] actual) {
        arrays(message, expected, actual, null);
    }
    public static void assertTrue(boolean condition) { if (!condition) fail(); }
    public static void assertTrue(String message, boolean condition) { if (!condition) fail(message); }
    public static void assertFalse(boolean condition) { if (condition) fail(); }
    public static void assertFalse(String message, boolean condition) { if (condition) fail(message); }
    public static void assertNotNull(Object actual) { if (actual == null) fail(); }
    public static void assertNotNull(String message, Object actual) { if (actual == null) fail(message); }
    public static void assertNull(Object actual) {
        if (actual != null) fail(prefix(null) + "expected null, but was:<" + actual + ">");
    }
    public static void assertNull(String message, Object actual) {
        if (actual != null) fail(prefix(message) + "expected null, but was:<" + actual + ">");
    }
    public static void assertSame(Object expected, Object actual) { same(null, expected, actual); }
    public static void assertSame(String message, Object expected, Object actual) { same(message, expected, actual); }
    public static void assertNotSame(Object unexpected, Object actual) {
        if (unexpected == actual) fail(prefix(null) + "expected not same");
    }
    public static void assertNotSame(String message, Object unexpected, Object actual) {
        if (unexpected == actual) fail(prefix(message) + "expected not same");
    }

    public static <T> void assertThat(T actual, Matcher<? super T> matcher) {
        MatcherAssert.assertThat(actual, matcher);
    }
    public static <T> void assertThat(String reason, T actual, Matcher<? super T> matcher) {
        MatcherAssert.assertThat(reason, actual, matcher);
    }
    public static <T extends Throwable> T assertThrows(Class<T> type, ThrowingRunnable code) {
        return assertThrows(null, type, code);
    }

    public static <T extends Throwable> T assertThrows(String message, Class<T> type, ThrowingRunnable code) {
        try {
            code.run();
        } catch (Throwable thrown) {
            if (type.isInstance(thrown)) return (T) thrown;
            String text =
                    mismatch("unexpected exception type thrown;", Checks.show(type), Checks.show(thrown.getClass()));
            throw new AssertionError(heading(message) + text, thrown);
        }
        throw new AssertionError(
                heading(message) + "expected " + Checks.show(type) + " to be thrown, but nothing was thrown");
    }

    private static void equal(String message, Object expected, Object actual) {
        if (expected == null ? actual == null : expected.equals(actual)) return;
        if (expected instanceof String wanted && actual instanceof String found) {
            throw new ComparisonFailure(message, wanted, found);
        }
        throw failure(message, expected, actual);
    }

    private static void close(String message, Number expected, Number actual, Number delta) {
        if (!Values.areClose(expected, actual, delta)) throw failure(message, expected, actual);
    }

    private static void same(String message, Object expected, Object actual) {
        if (expected != actual) fail(prefix(message) + "expected same:<" + expected + "> was not:<" + actual + ">");
    }

    private static void different(String message, boolean areEqual, Object actual) {
        if (areEqual) fail((message == null ? "Values should be different" : message) + ". Actual: " + actual);
    }

    private static void arrays(String message, Object expected, Object actual, Number delta) {
        arrays(heading(message), expected, actual, delta, "");
    }

    /** `path` is where these arrays are inside the outermost ones, such as `[0][2]`. */
    private static void arrays(String heading, Object expected, Object actual, Number delta, String path) {
        if (expected == actual) return;
        if (expected == null || actual == null) {
            fail(heading + (expected == null ? "expected" : "actual") + " array was null");
        }
        List<Object> wanted = Array.toList(expected), found = Array.toList(actual);
        if (wanted.size() != found.size()) {
            heading += "array lengths differed, expected.length=" + wanted.size() + " actual.length=" + found.size()
                    + "; ";
        }
        for (int i = 0; i < Math.max(wanted.size(), found.size()); i++) {
            boolean isShared = i < wanted.size() && i < found.size();
            Object first = i < wanted.size() ? wanted.get(i) : "end of array",
                   second = i < found.size() ? found.get(i) : "end of array";
            String inner = path + "[" + i + "]";
            if (Values.isArray(first) && Values.isArray(second)) {
                arrays(heading, first, second, delta, inner);
                continue;
            }
            try {
                if (!isShared) equal(null, sketch(first), sketch(second));
                else if (delta == null) equal(null, first, second);
                else close(null, (Number) first, (Number) second, delta);
            } catch (AssertionError failure) {
                String text = isShared ? failure.getMessage() : mismatch(null, sketch(first), sketch(second));
                throw new ArrayComparisonFailure(heading + "arrays first differed at element " + inner + "; " + text)
                        .comparing(Values.show(expected), Values.show(actual));
            }
        }
    }

    private static Object sketch(Object item) {
        return Values.isArray(item)
                ? item.getClass().getComponentType().getTypeName() + "[" + Array.getLength(item) + "]"
                : item;
    }

    private static AssertionError failure(String message, Object expected, Object actual) {
        AssertionError failure = new AssertionError(mismatch(message, expected, actual));
        String wanted = String.valueOf(expected), found = String.valueOf(actual);
        return wanted.equals(found) ? failure : failure.comparing(wanted, found);
    }

    static String mismatch(String message, Object expected, Object actual) {
        String wanted = "<" + expected + ">", found = "<" + actual + ">",
               start = message == null || message.isEmpty() ? "" : message + " ";
        if (!wanted.equals(found)) return start + "expected:" + wanted + " but was:" + found;
        return start + "expected: " + (expected == null ? "null" : Values.className(expected)) + wanted
                + " but was: " + (actual == null ? "null" : Values.className(actual)) + found;
    }

    private static String prefix(String message) { return message == null ? "" : message + " "; }
    private static String heading(String message) { return message == null || message.isEmpty() ? "" : message + ": "; }
}
