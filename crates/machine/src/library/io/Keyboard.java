package java.io;

/** The class of the first System.in. */
final class Keyboard extends BufferedInputStream {
    private boolean isClosed;
    private Object lastReader;

    Keyboard() { super(null, null); }

    public int read() throws IOException {
        checkOpen();
        return takeByte();
    }

    public int read(byte[] bytes, int offset, int count) throws IOException {
        checkOpen();
        return takeBytes(bytes, offset, count);
    }

    public int available() throws IOException {
        checkOpen();
        return given();
    }

    public void close() { isClosed = true; }

    TextSource asText() {
        return new TextSource() {
            String take(int wanted) throws IOException {
                checkOpen();
                if (lastReader != null && lastReader != this) warnOfSecondReader();
                lastReader = this;
                return takeText(wanted);
            }

            boolean isReady() throws IOException { return available() > 0; }
            void close() { isClosed = true; }
        };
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
