package org.assertj.core.api;

public class NotThrownAssert {
    public void isThrownBy(ThrowableAssert.ThrowingCallable code) {
        Assertions.assertThatCode(code).doesNotThrowAnyException();
    }
}
