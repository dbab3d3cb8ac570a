package org.junit.platform;

import java.lang.reflect.Method;
import java.util.Objects;
import org.junit.AssumptionViolatedException;
import org.junit.jupiter.api.function.Executable;
import org.opentest4j.TestAbortedException;

/** Tells the host the result of one test. The natives read the fields by name. */
final class Report {
    private final String className, method;
    final String name;
    private final boolean isInvocation;
    private final int entry;

    /** Without a method, it is about the whole class. */
    Report(Class<?> type, Method method, String name, boolean isInvocation) {
        className = type.getName();
        this.method = method == null ? "" : method.getName();
        this.name = name;
        this.isInvocation = isInvocation;
        entry = method == null ? type.entry() : method.entry;
    }

    void test(Executable code) {
        if (succeeds(code)) passed();
    }

    /** Runs code, and reports only if it fails. */
    boolean succeeds(Executable code) {
        Throwable thrown = Guard.attempt(code);
        if (thrown == null) return true;
        // An exception's message can come from the program's own code, so that runs within a limit too.
        Throwable second = thrown instanceof Guard.Signal ? thrown : Guard.attempt(() -> describe(thrown));
        if (second instanceof Guard.Signal) interrupted();
        else if (second != null) failed(thrown, thrown.getClass().getName(), null, null);
        return false;
    }

    private void describe(Throwable thrown) {
        if (thrown instanceof TestAbortedException || thrown instanceof AssumptionViolatedException) {
            skipped(thrown.getMessage());
        } else if (thrown instanceof AssertionError failure) {
            failed(thrown, Objects.toString(thrown.getMessage(), ""), failure.expectedText, failure.actualText);
        } else {
            failed(thrown, thrown.traceHeading(), null, null);
        }
    }

    static native boolean runsDisabled();
    native void skipped(String reason);
    private native void passed();
    private native void failed(Throwable thrown, String message, String expected, String actual);
    private native void interrupted();
}
