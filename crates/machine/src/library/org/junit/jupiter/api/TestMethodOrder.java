package org.junit.jupiter.api;

public @interface TestMethodOrder {
    Class<? extends MethodOrderer> value();
}
