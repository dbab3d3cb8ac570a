package org.junit.jupiter.api;

public interface TestInfo {
    String getDisplayName();
}
