package org.junit.jupiter.api;

public @interface RepeatedTest {
    int value();
    String name() default "repetition {currentRepetition} of {totalRepetitions}";
}
