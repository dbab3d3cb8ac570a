package org.assertj.core.api;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.junit.platform.Values;
import org.opentest4j.AssertionFailedError;

/** The wording of a failure is our own, since AssertJ's changes from release to release. */
public abstract class AbstractAssert<SELF extends AbstractAssert<SELF, ACTUAL>, ACTUAL> {
    protected final ACTUAL actual;
    protected final SELF myself = (SELF) this;
    private String description = "";
    private Supplier<String> ownMessage;

    protected AbstractAssert(ACTUAL actual, Class<?> selfType) { this.actual = actual; }

    public SELF describedAs(String format, Object... values) { return as(format, values); }
    public SELF overridingErrorMessage(String format, Object... values) { return withFailMessage(format, values); }
    public SELF withFailMessage(String format, Object... values) {
        return withFailMessage(() -> formatted(format, values));
    }

    public SELF as(String format, Object... values) {
        description = format == null || format.isEmpty() ? "" : "[" + formatted(format, values) + "] ";
        return myself;
    }

    public SELF withFailMessage(Supplier<String> message) {
        ownMessage = message;
        return myself;
    }

    public SELF isEqualTo(Object expected) { return equal(actual, expected); }
    public SELF isNotEqualTo(Object other) {
        return check(!Objects.deepEquals(actual, other), "not to be equal to", other);
    }
    public SELF isSameAs(Object expected) { return check(actual == expected, "to be the same object as", expected); }
    public SELF isNotSameAs(Object other) { return check(actual != other, "not to be the same object as", other); }
    public void isNull() { equal(actual, null); }
    public SELF isNotNull() { return check(actual != null, "not to be null"); }
    public SELF isIn(Object... values) { return isIn(Arrays.asList(values)); }
    public SELF isIn(Iterable<?> values) {
        return check(indexOf(Values.toList(values), actual) >= 0, "to be in", values);
    }
    public SELF isNotIn(Object... values) { return isNotIn(Arrays.asList(values)); }
    public SELF isNotIn(Iterable<?> values) {
        return check(indexOf(Values.toList(values), actual) < 0, "not to be in", values);
    }
    public SELF isInstanceOf(Class<?> type) { return check(type.isInstance(present()), "to be an instance of", type); }
    public SELF isNotInstanceOf(Class<?> type) {
        return check(!type.isInstance(present()), "not to be an instance of", type);
    }
    public SELF isExactlyInstanceOf(Class<?> type) {
        return check(present().getClass() == type, "to be exactly an instance of", type);
    }
    public SELF hasSameClassAs(Object other) { return isExactlyInstanceOf(other.getClass()); }
    public SELF hasToString(String expected) { return equal(present().toString(), expected); }
    public SELF hasSameHashCodeAs(Object other) {
        return check(present().hashCode() == other.hashCode(), "to have the same hash code as", other);
    }
    public SELF matches(Predicate<? super ACTUAL> test) {
        return check(test.test(actual), "to match the given predicate");
    }

    public SELF satisfies(Consumer<? super ACTUAL> requirements) {
        requirements.accept(actual);
        return myself;
    }

    public boolean equals(Object other) {
        throw new UnsupportedOperationException("'equals' is not supported... maybe you intended to call 'isEqualTo'");
    }

    public int hashCode() { return 1; }

    protected void failWithMessage(String format, Object... values) {
        throw new AssertionError(message(formatted(format, values)));
    }

    ACTUAL present() {
        if (actual == null) throw new AssertionError(message("\nExpecting actual not to be null"));
        return actual;
    }

    SELF check(boolean holds, String expectation) {
        if (!holds) throw new AssertionError(message("\nExpecting actual:\n  " + shown(actual) + "\n" + expectation));
        return myself;
    }

    SELF check(boolean holds, String expectation, Object value) {
        return holds ? myself : check(false, expectation + ":\n  " + shown(value));
    }

    SELF equal(Object found, Object expected) {
        if (Objects.deepEquals(found, expected)) return myself;
        String first = shown(expected), second = shown(found);
        if (first.equals(second) && found != null && expected != null) {
            first += " (" + Values.className(expected) + ")";
            second += " (" + Values.className(found) + ")";
        }
        if (ownMessage != null) throw new AssertionError(message(""));
        throw new AssertionFailedError(message("\nexpected: " + first + "\n but was: " + second))
                .comparing(first, second);
    }

    /** Gives another assertion, about a part of this one's value, the same description. */
    <A extends AbstractAssert<?, ?>> A derived(A other) {
        AbstractAssert<?, ?> plain = other;
        plain.description = description;
        plain.ownMessage = ownMessage;
        return other;
    }

    String message(String usual) { return description + (ownMessage == null ? usual : ownMessage.get()); }
    static String formatted(String format, Object[] values) {
        return values == null || values.length == 0 ? format : String.format(format, values);
    }

    static int indexOf(List<?> items, Object wanted) {
        for (int i = 0; i < items.size(); i++) {
            if (Objects.deepEquals(items.get(i), wanted)) return i;
        }
        return -1;
    }

    static String shown(Object value) {
        if (value instanceof String) return "\"" + value + "\"";
        if (value instanceof Character) return "'" + value + "'";
        if (value instanceof Long || value instanceof Float) return value + (value instanceof Long ? "L" : "f");
        if (value instanceof Class<?> type) return type.getTypeName();
        if (value instanceof Throwable thrown) return thrown.traceHeading();
        if (!(value instanceof Collection) && !Values.isArray(value)) return String.valueOf(value);
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (Object item : Values.toList(value)) text.add(item == value ? "(this)" : shown(item));
        return text.toString();
    }
}
