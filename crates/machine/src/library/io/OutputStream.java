package java.io;

import java.util.Objects;

public abstract class OutputStream implements Closeable, Flushable {
    public OutputStream() {}

    public static OutputStream nullOutputStream() {
        return new OutputStream() {
            private boolean isClosed;

            public void write(int value) throws IOException {
                if (isClosed) throw new IOException("Stream closed");
            }

            public void close() { isClosed = true; }
        };
    }

    public abstract void write(int value) throws IOException;
    public void write(byte[] bytes) throws IOException { write(bytes, 0, bytes.length); }
    public void flush() throws IOException {}
    public void close() throws IOException {}

    public void write(byte[] bytes, int offset, int count) throws IOException {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        for (int i = 0; i < count; i++) write(bytes[offset + i]);
    }

    /** Tells the file at the end of the chain that one more, or one fewer, buffer holds data for it. */
    void noteHeld(int change) {}
}
