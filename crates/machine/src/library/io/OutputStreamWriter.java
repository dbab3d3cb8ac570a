package java.io;

import java.nio.charset.Charset;
import java.util.Objects;

/** Holds text back as a JDK does, so that a program which forgets to flush loses the same text. */
public class OutputStreamWriter extends Writer {
    private static final int LARGEST_CAPACITY = 8192;

    private final OutputStream target;
    private final Charset charset;
    private final Encoder encoder;
    private byte[] held = new byte[512];
    private int size;
    private boolean isClosed;

    public OutputStreamWriter(OutputStream target) { this(target, Charset.UTF_8); }

    public OutputStreamWriter(OutputStream target, String charset) throws UnsupportedEncodingException {
        this(target, Charset.forName(charset));
    }

    public OutputStreamWriter(OutputStream target, Charset charset) {
        this.target = Objects.requireNonNull(target);
        this.charset = charset;
        encoder = new Encoder(charset);
    }

    public void write(int c) throws IOException { put(String.valueOf((char) c)); }
    public void write(char[] chars, int offset, int count) throws IOException {
        put(String.valueOf(chars, offset, count));
    }
    public void write(String text, int offset, int count) throws IOException {
        put(text.substring(offset, offset + count));
    }

    public void flush() throws IOException {
        checkOpen();
        drain();
        target.flush();
    }

    public void close() throws IOException {
        if (isClosed) return;
        try (OutputStream closed = target) {
            flush();
        } finally {
            isClosed = true;
        }
    }

    void noteHeld(int change) { target.noteHeld(change); }

    private void checkOpen() throws IOException {
        if (isClosed) throw new IOException("Stream closed");
    }

    private void put(String text) throws IOException {
        checkOpen();
        long needed = text.length() * (charset == Charset.UTF_8 ? 3L : 1L);
        if (held.length < LARGEST_CAPACITY && needed > held.length) {
            drain();
            held = new byte[(int) Math.min(needed, LARGEST_CAPACITY)];
        }
        byte[] bytes = encoder.encode(text);
        for (int next = 0; next < bytes.length; ) {
            int end = next + held.length - size;
            end = end >= bytes.length ? bytes.length : charset.wholeEnd(bytes, end);
            if (size == 0) noteHeld(1);
            System.arraycopy(bytes, next, held, size, end - next);
            size += end - next;
            if ((next = end) < bytes.length) drain();
        }
    }

    private void drain() throws IOException {
        if (size == 0) return;
        int count = size;
        size = 0;
        noteHeld(-1);
        target.write(held, 0, count);
    }
}
