package org.junit.jupiter.params;

public @interface ParameterizedTest {
    String name() default "[{index}] {argumentsWithNames}";
}
