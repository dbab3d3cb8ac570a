package java.io;

/** The only output streams are System.out and System.err. */
public abstract class OutputStream implements Closeable, Flushable {
    OutputStream() {}

    public void flush() throws IOException {}
    public void close() throws IOException {}
}
