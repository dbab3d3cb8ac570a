package org.junit.jupiter.api;

import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;
import org.junit.platform.Guard;
import org.opentest4j.TestAbortedException;

public class Assumptions {
    protected Assumptions() {}

    public static void assumeTrue(boolean holds) { assumeTrue(holds, "assumption is not true"); }
    public static void assumeFalse(boolean holds) { assumeFalse(holds, "assumption is not false"); }
    public static void assumeFalse(boolean holds, String message) { assumeTrue(!holds, message); }
    public static void assumeFalse(boolean holds, Supplier<String> message) { assumeTrue(!holds, message); }

    public static void assumeTrue(boolean holds, Supplier<String> message) {
        if (!holds) assumeTrue(false, message.get());
    }

    public static void assumeTrue(boolean holds, String message) {
        if (!holds) {
            throw new TestAbortedException(
                    message == null || message.isBlank() ? "Assumption failed" : "Assumption failed: " + message);
        }
    }

    public static void assumingThat(boolean holds, Executable code) {
        if (holds) Guard.unchecked(code);
    }
}
