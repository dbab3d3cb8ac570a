package org.assertj.core.api;

public class ThrowableAssertAlternative<T extends Throwable> extends AbstractAssert<ThrowableAssertAlternative<T>, T> {
    private final ThrowableAssert thrown;

    ThrowableAssertAlternative(ThrowableAssert thrown) {
        super((T) thrown.actual, null);
        this.thrown = thrown;
    }

    public ThrowableAssertAlternative<T> withMessage(String message) {
        thrown.hasMessage(message);
        return this;
    }

    public ThrowableAssertAlternative<T> withMessage(String format, Object... values) {
        thrown.hasMessage(format, values);
        return this;
    }

    public ThrowableAssertAlternative<T> withMessageContaining(String part) {
        thrown.hasMessageContaining(part);
        return this;
    }

    public ThrowableAssertAlternative<T> withMessageStartingWith(String part) {
        thrown.hasMessageStartingWith(part);
        return this;
    }

    public ThrowableAssertAlternative<T> withMessageEndingWith(String part) {
        thrown.hasMessageEndingWith(part);
        return this;
    }

    public ThrowableAssertAlternative<T> withMessageMatching(String regex) {
        thrown.hasMessageMatching(regex);
        return this;
    }

    public ThrowableAssertAlternative<T> withCauseInstanceOf(Class<? extends Throwable> type) {
        thrown.hasCauseInstanceOf(type);
        return this;
    }

    public ThrowableAssertAlternative<T> withNoCause() {
        thrown.hasNoCause();
        return this;
    }
}
