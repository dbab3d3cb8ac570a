package java.lang;

import java.io.BufferedInputStream;
import java.io.InputStream;
import java.io.PrintStream;

public final class System {
    public static final InputStream in = new BufferedInputStream();
    public static final PrintStream out = new PrintStream(PrintStream.OUT);
    public static final PrintStream err = new PrintStream(PrintStream.ERR);

    private System() {}

    public static native void arraycopy(Object from, int fromIndex, Object to, int toIndex, int length);
    public static native long currentTimeMillis();
    public static native long nanoTime();
    public static native void exit(int status);
    public static native int identityHashCode(Object object);

    public static void gc() {}
    public static String lineSeparator() { return "\n"; }
    public static String getProperty(String key, String otherwise) { return getProperty(key); }

    public static String getProperty(String key) {
        if (key.equals("line.separator")) return "\n";
        throw unsupported("The system property `" + key + "` is not supported here.");
    }

    /** Ends the run. It has a result only so that callers can write `throw`. */
    static native Error unsupported(String message);

    /** Refuses a subclass where our methods call each other differently from a JDK's, which it could notice. */
    static native void refuseSubclass(Object object);
}
