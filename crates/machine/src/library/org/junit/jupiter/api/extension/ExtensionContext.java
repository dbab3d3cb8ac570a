package org.junit.jupiter.api.extension;

public interface ExtensionContext {
    String getDisplayName();
}
