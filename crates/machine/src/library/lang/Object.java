package java.lang;

public class Object {
    public Object() {}

    public final native Class<?> getClass();

    public native int hashCode();

    public boolean equals(Object other) {
        return this == other;
    }

    protected Object clone() throws CloneNotSupportedException {
        if (!(this instanceof Cloneable)) throw new CloneNotSupportedException(getClass().getName());
        return copy();
    }

    public String toString() {
        return label(hashCode());
    }

    /** Never called, as a JDK need not call it either. */
    protected void finalize() throws Throwable {}

    private native Object copy();

    private native String label(int hash);

    public final void wait() throws InterruptedException { throw withoutThreads(); }
    public final void wait(long millis) throws InterruptedException { throw withoutThreads(); }
    public final void wait(long millis, int nanos) throws InterruptedException { throw withoutThreads(); }
    public final void notify() { throw withoutThreads(); }
    public final void notifyAll() { throw withoutThreads(); }

    private static Error withoutThreads() {
        return System.unsupported(
                "`wait` and `notify` are for threads, which are not supported here. To pause, use `Thread.sleep`.");
    }
}
