package org.junit.platform;

import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Mirror;
import org.junit.jupiter.api.function.Executable;

/** Runs code within a limit. At the limit, the machine drops the code's calls, and throws a signal here. */
final class Guard {
    static final class Signal extends Error {
        Signal() { super(null, null, false, false); }
    }

    /** Runs one test, or one step of preparing tests. Returns what it threw, which is a Signal if it was abandoned. */
    static Throwable attempt(Executable code) {
        Signal signal = new Signal();
        InputStream in = System.in;
        PrintStream out = System.out, err = System.err;
        try {
            guardTest(signal);
            code.execute();
            return null;
        } catch (Throwable thrown) {
            if (thrown == signal) {
                // The test had no chance to put these back itself.
                System.setIn(in);
                System.setOut(out);
                System.setErr(err);
            }
            return thrown;
        } finally {
            removeGuard();
        }
    }

    static boolean endsWithin(long millis, Executable code) throws Throwable {
        Signal signal = new Signal();
        try {
            guardTimeout(signal, millis);
            code.execute();
            return true;
        } catch (Signal reached) {
            return false;
        } finally {
            removeGuard();
        }
    }

    /** Runs code that may throw a checked exception, where none is declared. */
    static void unchecked(Executable code) {
        try {
            code.execute();
        } catch (Throwable thrown) {
            throw Mirror.<RuntimeException>rethrow(thrown);
        }
    }

    private static native void guardTest(Throwable signal);
    private static native void guardTimeout(Throwable signal, long millis);
    private static native void removeGuard();
}
