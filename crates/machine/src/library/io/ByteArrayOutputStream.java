package java.io;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Objects;

public class ByteArrayOutputStream extends OutputStream {
    protected byte[] buf;
    protected int count;

    public ByteArrayOutputStream() { this(32); }

    public ByteArrayOutputStream(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Negative initial size: " + capacity);
        buf = new byte[capacity];
    }

    public void write(int value) {
        if (count == buf.length) reserve(1);
        buf[count++] = (byte) value;
    }

    public void write(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (length > buf.length - count) reserve(length);
        System.arraycopy(bytes, offset, buf, count, length);
        count += length;
    }

    public void writeBytes(byte[] bytes) { write(bytes, 0, bytes.length); }
    public void writeTo(OutputStream target) throws IOException { target.write(buf, 0, count); }
    public void reset() { count = 0; }
    public int size() { return count; }
    public byte[] toByteArray() { return Arrays.copyOf(buf, count); }
    public String toString() { return new String(buf, 0, count); }
    public String toString(Charset charset) { return new String(buf, 0, count, charset); }
    public String toString(String charset) throws UnsupportedEncodingException {
        return toString(Charset.forName(charset));
    }

    // Private, so that a call is reported as not supported.
    private String toString(int highByte) { return ""; }

    private void reserve(int more) { buf = Arrays.copyOf(buf, Math.max(2 * buf.length, count + more)); }
}
