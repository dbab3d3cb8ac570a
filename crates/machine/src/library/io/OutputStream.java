package java.io;

/** Always System.out or System.err. */
public abstract class OutputStream implements Closeable, Flushable {
    OutputStream() {}

    public void flush() throws IOException {}
    public void close() throws IOException {}
}
