package java.io;

import java.nio.charset.Charset;
import java.util.Objects;

public abstract class InputStream implements Closeable {
    // What a waiting program asks for.
    static final int LINE = 0;
    static final int WORD = 1;
    static final int INTEGER = 2;
    static final int DECIMAL = 3;
    static final int BOOLEAN = 4;
    static final int CHARACTER = 5;

    public InputStream() {}

    public abstract int read() throws IOException;
    public int read(byte[] bytes) throws IOException { return read(bytes, 0, bytes.length); }
    public int available() throws IOException { return 0; }
    public void close() throws IOException {}
    public byte[] readAllBytes() throws IOException { return readNBytes(Integer.MAX_VALUE); }

    public int read(byte[] bytes, int offset, int count) throws IOException {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        for (int taken = 0; taken < count; taken++) {
            int next = read();
            if (next < 0) return taken == 0 ? -1 : taken;
            bytes[offset + taken] = (byte) next;
        }
        return count;
    }

    public byte[] readNBytes(int count) throws IOException {
        if (count < 0) throw new IllegalArgumentException("len < 0");
        ByteArrayOutputStream taken = new ByteArrayOutputStream();
        copy(taken, count);
        return taken.toByteArray();
    }

    public long skip(long count) throws IOException { return copy(null, count); }

    public long transferTo(OutputStream target) throws IOException {
        return copy(Objects.requireNonNull(target, "out"), Long.MAX_VALUE);
    }

    /** Without a target, the bytes are dropped. */
    private long copy(OutputStream target, long limit) throws IOException {
        byte[] buffer = new byte[8192];
        long total = 0;
        while (total < limit) {
            int count = read(buffer, 0, (int) Math.min(buffer.length, limit - total));
            if (count < 0) break;
            if (target != null) target.write(buffer, 0, count);
            total += count;
        }
        return total;
    }

    /** Reads it as UTF-8. The keyboard has a way of its own, so that most programs link no decoder. */
    TextSource asText() { return new Decoder(this, Charset.UTF_8, Decoder.REPLACES); }
}
