package java.io;

import java.util.Arrays;
import java.util.Objects;

public class ByteArrayInputStream extends InputStream {
    protected byte[] buf;
    protected int pos, mark, count;

    public ByteArrayInputStream(byte[] bytes) { this(bytes, 0, bytes.length); }

    public ByteArrayInputStream(byte[] bytes, int offset, int length) {
        buf = bytes;
        pos = mark = offset;
        count = Math.min(offset + length, bytes.length);
    }

    public int read() { return pos < count ? buf[pos++] & 0xff : -1; }
    public int available() { return count - pos; }
    public void reset() { pos = mark; }
    public void mark(int limit) { mark = pos; }
    public boolean markSupported() { return true; }
    public byte[] readAllBytes() { return Arrays.copyOfRange(buf, pos, pos = count); }

    public int read(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (pos >= count) return -1;
        int start = pos, taken = (int) skip(length);
        System.arraycopy(buf, start, bytes, offset, taken);
        return taken;
    }

    public long skip(long length) {
        int skipped = Math.clamp(length, 0, Math.max(count - pos, 0));
        pos += skipped;
        return skipped;
    }
}
