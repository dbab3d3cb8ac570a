package java.io;

import java.util.Objects;

public class BufferedInputStream extends FilterInputStream {
    private final byte[] held;
    private int next, end;

    public BufferedInputStream(InputStream source) { this(source, 8192); }

    public BufferedInputStream(InputStream source, int size) {
        this(source, new byte[Math.max(size, 0)]);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
    }

    BufferedInputStream(InputStream source, byte[] held) {
        super(source);
        this.held = held;
    }

    public int read() throws IOException { return next < end || fill() ? held[next++] & 0xff : -1; }
    public int available() throws IOException { return source().available() + end - next; }

    public int read(byte[] bytes, int offset, int count) throws IOException {
        source();
        Objects.checkFromIndexSize(offset, count, bytes.length);
        int total = 0;
        while (total < count && (total == 0 || available() > 0)) {
            if (next == end && !fill()) return total == 0 ? -1 : total;
            int taken = Math.min(count - total, end - next);
            System.arraycopy(held, next, bytes, offset + total, taken);
            next += taken;
            total += taken;
        }
        return total;
    }

    public long skip(long count) throws IOException {
        if (count <= 0 || next == end) return count <= 0 ? 0 : source().skip(count);
        int skipped = (int) Math.min(count, end - next);
        next += skipped;
        return skipped;
    }

    public void close() throws IOException {
        InputStream source = in;
        in = null;
        next = end = 0;
        if (source != null) source.close();
    }

    TextSource asText() { return in instanceof Keyboard && next == end ? in.asText() : super.asText(); }

    private InputStream source() throws IOException {
        if (in == null) throw new IOException("Stream closed");
        return in;
    }

    private boolean fill() throws IOException {
        end = Math.max(source().read(held, 0, held.length), 0);
        next = 0;
        return end > 0;
    }
}
