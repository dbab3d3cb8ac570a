package java.lang;

import java.io.Console;
import java.io.InputStream;
import java.io.Keyboard;
import java.io.PrintStream;
import java.io.Screen;
import java.util.Objects;

public final class System {
    static final InputStream KEYBOARD = new Keyboard();
    static final PrintStream SCREEN = new Screen(Screen.OUT);

    // As in a JDK, the setters below change these although they are final.
    public static final InputStream in = KEYBOARD;
    public static final PrintStream out = SCREEN;
    public static final PrintStream err = new Screen(Screen.ERR);

    private System() {}

    public static native void arraycopy(Object from, int fromIndex, Object to, int toIndex, int length);
    public static native long currentTimeMillis();
    public static native long nanoTime();
    public static native void exit(int status);
    public static native int identityHashCode(Object object);

    public static void gc() {}
    public static String lineSeparator() { return "\n"; }
    public static void setIn(InputStream stream) { in = stream; }
    public static void setOut(PrintStream stream) { out = stream; }
    public static void setErr(PrintStream stream) { err = stream; }
    public static Console console() { return Console.Terminal.ONLY; }

    public static String getProperty(String key) { return SystemProperties.get(key); }
    public static String setProperty(String key, String value) {
        return SystemProperties.set(key, Objects.requireNonNull(value));
    }
    public static String clearProperty(String key) { return SystemProperties.set(key, null); }

    public static String getProperty(String key, String otherwise) {
        String value = getProperty(key);
        return value == null ? otherwise : value;
    }

    /** What `main` is given. */
    static native String[] arguments();

    /** Ends the run. It has a result only so that callers can write `throw`. */
    static native Error unsupported(String message);

    /** Refuses a subclass where our methods call each other differently from a JDK's, which it could notice. */
    static native void refuseSubclass(Object object);
}
