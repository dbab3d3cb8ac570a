package java.nio;

/** Only what it takes to decode a whole array, as in `charset.decode(ByteBuffer.wrap(bytes))`. */
public abstract class ByteBuffer implements Comparable<ByteBuffer> {
    private static final class Wrapped extends ByteBuffer {}

    private byte[] bytes;
    private boolean isRead;

    private ByteBuffer() {}

    public static ByteBuffer wrap(byte[] bytes) {
        ByteBuffer buffer = new Wrapped();
        buffer.bytes = java.util.Objects.requireNonNull(bytes);
        return buffer;
    }

    byte[] readRest() {
        byte[] rest = isRead ? new byte[0] : bytes;
        isRead = true;
        return rest;
    }

    static Error lacking() { throw System.unsupported("A buffer is supported here only for decoding bytes."); }

    public int compareTo(ByteBuffer other) { throw lacking(); }
    public int hashCode() { throw lacking(); }
    public boolean equals(Object other) { throw lacking(); }
    public String toString() { throw lacking(); }
}
