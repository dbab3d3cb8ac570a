package java.io;

import java.nio.charset.Charset;
import java.util.Objects;

/** The class of the first System.out and System.err. */
final class Screen extends PrintStream {
    static final int CLOSED = 0, OUT = 1, ERR = 2;

    private int stream;
    /** The bytes that have been written and not shown. They are shown in whole characters. */
    private byte[] held;
    private int size;

    Screen(int stream) { this.stream = stream; }

    void emit(String text, boolean endsLine) {
        if (size > 0) show(size);
        send(stream, text, endsLine);
    }

    public void write(int value) {
        if (held == null) held = new byte[8192];
        if (size == held.length) flush();
        held[size++] = (byte) value;
        if (value == '\n') flush();
    }

    public void write(byte[] bytes, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        if (size == 0 && count > 0 && bytes[offset + count - 1] >= 0) {
            send(stream, String.fromBytes(bytes, offset, count), false);
            return;
        }
        for (int i = 0; i < count; i++) write(bytes[offset + i]);
        flush();
    }

    public void flush() {
        if (size > 0) show(Charset.UTF_8.wholeEnd(held, size));
    }

    public void close() {
        flush();
        stream = CLOSED;
    }

    private void show(int end) {
        send(stream, String.fromBytes(held, 0, end), false);
        System.arraycopy(held, end, held, 0, size -= end);
    }

    private static native void send(int stream, String text, boolean endsLine);
}
