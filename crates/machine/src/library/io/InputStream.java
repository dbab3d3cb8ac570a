package java.io;

/** The only input stream is System.in. */
public abstract class InputStream implements Closeable {
    // What a waiting program asks for.
    static final int LINE = 0;
    static final int WORD = 1;
    static final int INTEGER = 2;
    static final int DECIMAL = 3;
    static final int BOOLEAN = 4;
    static final int CHARACTER = 5;

    private boolean isClosed;
    private Object lastReader;

    InputStream() {}

    public int read() throws IOException {
        checkOpen();
        return takeByte();
    }

    public int read(byte[] bytes) throws IOException { return read(bytes, 0, bytes.length); }

    public int read(byte[] bytes, int offset, int count) throws IOException {
        checkOpen();
        return takeBytes(bytes, offset, count);
    }

    public int available() throws IOException {
        checkOpen();
        return given();
    }

    public void close() throws IOException { isClosed = true; }

    /** Returns up to one buffer of input, or null at the end. */
    String pull(int wanted, Object reader) throws IOException {
        checkOpen();
        if (lastReader != null && lastReader != reader) warnOfSecondReader();
        lastReader = reader;
        return takeText(wanted);
    }

    private void checkOpen() throws IOException {
        if (isClosed) throw new IOException("Stream closed");
    }

    private static native void warnOfSecondReader();
    private static native int given();
    private static native int takeByte();
    private static native int takeBytes(byte[] bytes, int offset, int count);
    private static native String takeText(int wanted);
}
