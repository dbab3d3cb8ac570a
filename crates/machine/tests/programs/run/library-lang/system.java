//// exceptions that are made by hand
void main() {
    show(() -> new IndexOutOfBoundsException(3));
    show(() -> new ArrayIndexOutOfBoundsException(3));
    show(() -> new StringIndexOutOfBoundsException(3));
    show(() -> new AssertionError(2.5));
    show(() -> new AssertionError(new Exception("a")).getCause());
    show(() -> new IllegalStateException(new Error("b")));
    show(() -> new UncheckedIOException(new IOException("c")));
    show(() -> new ExceptionInInitializerError(new Error()));
}

void show(Callable call) {
    try {
        Object value = call.call();
        IO.println(value instanceof Object[] parts ? parts.length + Arrays.toString(parts) : value);
    } catch (Exception e) {
        IO.println(e);
    }
}

interface Callable { Object call() throws Exception; }

//// sleeping
void main() throws Exception {
    Thread.sleep(1, 5);
    TimeUnit.MILLISECONDS.sleep(1);
    show(() -> { Thread.sleep(-1); return 0; });
    show(() -> { Thread.sleep(1, -1); return 0; });
    show(() -> Thread.currentThread().getName());
    for (TimeUnit unit : TimeUnit.values()) {
        IO.println(unit + " " + unit.toMinutes(-999) + " " + unit.toNanos(1L << 40));
    }
}

void show(Callable call) {
    try {
        Object value = call.call();
        IO.println(value instanceof Object[] parts ? parts.length + Arrays.toString(parts) : value);
    } catch (Exception e) {
        IO.println(e);
    }
}

interface Callable { Object call() throws Exception; }
