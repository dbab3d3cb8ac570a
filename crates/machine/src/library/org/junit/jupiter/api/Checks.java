package org.junit.jupiter.api;

import java.lang.reflect.Array;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingSupplier;
import org.junit.platform.Guard;
import org.junit.platform.Values;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;

/** The work of Assertions. A message is null, a String or a Supplier of one. */
final class Checks {
    static void equal(Object expected, Object actual, Object message) {
        if (expected == null ? actual != null : !expected.equals(actual)) throw mismatch(message, "", expected, actual);
    }

    static void notEqual(Object unexpected, Object actual, Object message) {
        if (unexpected == null ? actual == null : unexpected.equals(actual)) throw equalAfterAll(message, actual);
    }

    static void close(Number expected, Number actual, Number delta, Object message) {
        if (!Values.areClose(expected, actual, checked(delta))) throw mismatch(message, "", expected, actual);
    }

    static void notClose(Number unexpected, Number actual, Number delta, Object message) {
        if (Values.areClose(unexpected, actual, checked(delta))) throw equalAfterAll(message, actual);
    }

    static void same(Object expected, Object actual, Object message) {
        if (expected != actual) throw mismatch(message, "", expected, actual);
    }

    static void notSame(Object unexpected, Object actual, Object message) {
        if (unexpected == actual) throw failure(message, "expected: not same but was: <" + actual + ">");
    }

    static void notNull(Object actual, Object message) {
        if (actual == null) throw failure(message, "expected: not <null>");
    }

    static <T> T instance(Class<T> type, Object actual, Object message) {
        if (type.isInstance(actual)) return (T) actual;
        if (actual == null) throw mismatch(message, "Unexpected null value, ", type, null);
        throw mismatch(message, "Unexpected type, ", type, actual.getClass());
    }

    /** `path` is where these arrays are inside the outermost ones, such as `[0][2]`. */
    static void arrays(Object expected, Object actual, Number delta, String path, Object message) {
        if (delta != null) checked(delta);
        if (expected == actual) return;
        requireBoth("array", expected, actual, path, message);
        int length = Array.getLength(expected);
        if (length != Array.getLength(actual)) {
            throw mismatch(message, "array lengths differ" + at(path) + ", ", length, Array.getLength(actual));
        }
        for (int i = 0; i < length; i++) {
            Object wanted = Array.get(expected, i), found = Array.get(actual, i);
            if (delta == null ? Objects.equals(wanted, found) : Values.areClose((Number) wanted, (Number) found, delta)) {
                continue;
            }
            boolean areArrays = wanted instanceof Object[] && found instanceof Object[]
                    || Values.isArray(wanted) && found != null && wanted.getClass() == found.getClass();
            String inner = path + "[" + i + "]";
            if (areArrays) arrays(wanted, found, null, inner, message);
            else {
                differentItems("array", wanted, found, Values.isArray(wanted) || Values.isArray(found), inner, message);
            }
        }
    }

    static void iterables(Iterable<?> expected, Iterable<?> actual, String path, Object message) {
        if (expected == actual) return;
        requireBoth("iterable", expected, actual, path, message);
        List<Object> wanted = Values.toList(expected), found = Values.toList(actual);
        for (int i = 0; i < Math.min(wanted.size(), found.size()); i++) {
            Object first = wanted.get(i), second = found.get(i);
            String inner = path + "[" + i + "]";
            if (Objects.equals(first, second)) continue;
            if (first instanceof Iterable<?> a && second instanceof Iterable<?> b) iterables(a, b, inner, message);
            else {
                differentItems("iterable", first, second, first instanceof Iterable || second instanceof Iterable,
                        inner, message);
            }
        }
        if (wanted.size() != found.size()) {
            throw mismatch(message, "iterable lengths differ" + at(path) + ", ", wanted.size(), found.size());
        }
    }

    static <T extends Throwable> T thrown(Class<T> type, boolean isExact, Executable code, Object message) {
        try {
            code.execute();
        } catch (Throwable thrown) {
            if (isExact ? thrown.getClass() == type : type.isInstance(thrown)) return (T) thrown;
            throw (Error) mismatch(message, "Unexpected exception type thrown, ", type, thrown.getClass())
                    .initCause(thrown);
        }
        throw failure(message, "Expected " + show(type) + " to be thrown, but nothing was thrown.");
    }

    static <T> T quiet(ThrowingSupplier<T> code, Object message) {
        try {
            return code.get();
        } catch (Throwable thrown) {
            throw (Error) failure(message, "Unexpected exception thrown: " + thrown.traceHeading()).initCause(thrown);
        }
    }

    static <T> T timely(Duration limit, ThrowingSupplier<T> code, Object message) {
        Object[] result = {null};
        Guard.unchecked(() -> {
            if (Guard.endsWithin(limit.toMillis(), () -> result[0] = code.get())) return;
            throw failure(message, "execution timed out after " + limit.toMillis() + " ms");
        });
        return (T) result[0];
    }

    static void all(String heading, Collection<Executable> checks) {
        ArrayList<Throwable> failures = new ArrayList<Throwable>();
        for (Executable check : checks) {
            try {
                check.execute();
            } catch (Throwable thrown) {
                failures.add(thrown);
            }
        }
        if (!failures.isEmpty()) throw new MultipleFailuresError(heading, failures);
    }

    static ThrowingSupplier<Object> supplier(Executable code) {
        return () -> {
            code.execute();
            return null;
        };
    }

    private static void differentItems(
            String kind, Object expected, Object actual, boolean isNested, String path, Object message) {
        if (isNested) requireBoth(kind, expected, actual, path, message);
        throw mismatch(message, kind + " contents differ" + at(path) + ", ", expected, actual);
    }

    private static void requireBoth(String kind, Object expected, Object actual, String path, Object message) {
        if (expected != null && actual != null) return;
        throw failure(message, (expected == null ? "expected " : "actual ") + kind + " was <null>" + at(path));
    }

    private static Number checked(Number delta) {
        if (delta.doubleValue() >= 0) return delta;
        throw failure(null, "positive delta expected but was: <" + delta + ">");
    }

    private static String at(String path) { return path.isEmpty() ? "" : " at index " + path; }

    private static String show(Object value) {
        if (!(value instanceof Class<?> type)) return Values.show(value);
        return type.getCanonicalName() == null ? type.getName() : type.getCanonicalName();
    }

    private static AssertionError equalAfterAll(Object message, Object actual) {
        return failure(message, "expected: not equal but was: <" + actual + ">");
    }

    private static AssertionError mismatch(Object message, String reason, Object expected, Object actual) {
        String wanted = show(expected), found = show(actual);
        boolean lookAlike = wanted.equals(found);
        String text = "expected: " + (lookAlike ? identity(expected) : "") + "<" + wanted + "> but was: "
                + (lookAlike ? identity(actual) : "") + "<" + found + ">";
        AssertionError failure = failure(message, reason + text);
        return lookAlike ? failure : failure.comparing(wanted, found);
    }

    private static String identity(Object value) {
        return value == null ? "" : Values.className(value) + "@" + Integer.toHexString(System.identityHashCode(value));
    }

    private static AssertionError failure(Object message, String reason) {
        String own = message instanceof Supplier<?> supplier ? (String) supplier.get() : (String) message;
        return new AssertionFailedError(own == null || own.isBlank() ? reason : own + " ==> " + reason);
    }
}
