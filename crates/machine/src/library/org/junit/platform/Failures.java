package org.junit.platform;

import org.junit.jupiter.api.function.Executable;
import org.opentest4j.TestAbortedException;

/** Keeps the first exception of the steps around a test. A real failure takes the place of a failed assumption. */
final class Failures {
    private Throwable first;

    boolean attempt(Executable step) {
        try {
            step.execute();
            return true;
        } catch (Throwable thrown) {
            if (first == null || first instanceof TestAbortedException) first = thrown;
            return false;
        }
    }

    void throwFirst() throws Throwable {
        if (first != null) throw first;
    }
}
