package org.junit.jupiter.api;

public @interface TestInstance {
    enum Lifecycle { PER_CLASS, PER_METHOD }
    
    Lifecycle value();
}
