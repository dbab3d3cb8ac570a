package org.junit.jupiter.api.io;

public @interface TempDir {}
