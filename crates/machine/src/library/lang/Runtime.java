package java.lang;

public final class Runtime {
    private static final Runtime CURRENT = new Runtime();

    private Runtime() {}

    public static Runtime getRuntime() { return CURRENT; }
    public int availableProcessors() { return 1; }
    public void gc() {}
    public void exit(int status) { System.exit(status); }
    public void halt(int status) { System.exit(status); }
    public native long maxMemory();
    public long totalMemory() { return maxMemory(); }
    public native long freeMemory();
}
