package org.assertj.core.api;

public class ThrowableTypeAssert<T extends Throwable> {
    private final Class<? extends T> type;
    private String description;

    ThrowableTypeAssert(Class<? extends T> type) { this.type = type; }

    public ThrowableTypeAssert<T> describedAs(String format, Object... values) { return as(format, values); }

    public ThrowableTypeAssert<T> as(String format, Object... values) {
        description = AbstractAssert.formatted(format, values);
        return this;
    }

    public ThrowableAssertAlternative<T> isThrownBy(ThrowableAssert.ThrowingCallable code) {
        return new ThrowableAssertAlternative<T>(
                Assertions.assertThatCode(code).as(description).wasThrown().isInstanceOf(type));
    }
}
