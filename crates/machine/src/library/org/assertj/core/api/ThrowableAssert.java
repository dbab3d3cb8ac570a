package org.assertj.core.api;

import java.util.function.Predicate;

public class ThrowableAssert extends AbstractAssert<ThrowableAssert, Throwable> {
    public interface ThrowingCallable {
        void call() throws Throwable;
    }

    ThrowableAssert(Throwable actual) { super(actual, null); }

    public void doesNotThrowAnyException() { check(actual == null, "not to have been thrown"); }
    public ThrowableAssert hasMessage(String message) { return equal(present().getMessage(), message); }
    public ThrowableAssert hasMessage(String format, Object... values) {
        return hasMessage(String.format(format, values));
    }
    public ThrowableAssert hasMessageContaining(String part) {
        return said(message -> message.contains(part), "contains", part);
    }
    public ThrowableAssert hasMessageStartingWith(String part) {
        return said(message -> message.startsWith(part), "starts with", part);
    }
    public ThrowableAssert hasMessageEndingWith(String part) {
        return said(message -> message.endsWith(part), "ends with", part);
    }
    public ThrowableAssert hasMessageMatching(String regex) {
        return said(message -> message.matches(regex), "matches", regex);
    }
    public ThrowableAssert hasNoCause() { return check(present().getCause() == null, "to have no cause"); }

    public ThrowableAssert hasCauseInstanceOf(Class<? extends Throwable> type) {
        return check(type.isInstance(present().getCause()), "to have a cause that is an instance of", type);
    }

    ThrowableAssert wasThrown() {
        if (actual == null) throw new AssertionError(message("\nExpecting code to raise a throwable."));
        return this;
    }

    private ThrowableAssert said(Predicate<String> test, String relation, String value) {
        return check(present().getMessage() != null && test.test(actual.getMessage()),
                "to have a message that " + relation, value);
    }
}
