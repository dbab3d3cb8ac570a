package org.junit.jupiter.api;

public @interface AfterEach {}
