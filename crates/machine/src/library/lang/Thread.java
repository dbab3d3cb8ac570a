package java.lang;

import java.time.Duration;

/** A program has one thread, and cannot make another. */
public class Thread implements Runnable {
    private static final Thread MAIN = new Thread();

    private Thread() {}

    public static Thread currentThread() { return MAIN; }
    public static native void sleep(long millis) throws InterruptedException;

    public static void sleep(long millis, int nanos) throws InterruptedException {
        if (millis >= 0 && (nanos < 0 || nanos > 999999)) {
            throw new IllegalArgumentException("nanosecond timeout value out of range");
        }
        sleep(millis);
    }

    public static void sleep(Duration time) throws InterruptedException { sleep(Math.max(time.toMillis(), 0)); }

    public final String getName() { return "main"; }
    public String toString() { return "Thread[#3,main,5,main]"; }
    public void run() {}

    /** Programs call it where they catch an interruption, which never comes. */
    public void interrupt() { throw System.unsupported("Interrupting a thread is not supported here."); }
}
