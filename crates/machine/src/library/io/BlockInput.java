package java.io;

/** Reads what a `BlockOutput` wrote. While it reads blocks, anything else looks like the end of the stream. */
final class BlockInput extends InputStream {
    private static final int NOTHING = -2;

    private final InputStream source;
    private int peeked = NOTHING;
    /** What is left of the current block. */
    private InputStream block = new ByteArrayInputStream(new byte[0]);
    boolean isFramed;

    BlockInput(InputStream source) { this.source = source; }

    /** The byte that starts the next item, or -1. */
    int peek() throws IOException { return peeked != NOTHING ? peeked : (peeked = source.read()); }

    private int next() throws IOException {
        int next = peek();
        peeked = NOTHING;
        return next;
    }

    boolean isInBlock() throws IOException { return block.available() > 0; }

    static IOException invalid(int code) {
        return new StreamCorruptedException("invalid type code: " + hex(code, 2));
    }

    static String hex(int value, int digits) {
        return Long.toHexString(value & 0xffffffffL | 1L << 32).substring(9 - digits).toUpperCase();
    }

    private void refill() throws IOException {
        while (!isInBlock() && (peek() == SerialClass.BLOCK || peek() == SerialClass.LONG_BLOCK)) {
            int length = 0;
            for (int bytes = next() == SerialClass.BLOCK ? 1 : 4; bytes > 0; bytes--) length = length << 8 | next();
            byte[] read = source.readNBytes(Math.max(length, 0));
            if (read.length != length) throw SerialClass.lacking("A block that is cut short");
            block = new ByteArrayInputStream(read);
        }
        if (isInBlock() || peek() < 0) return;
        if (peek() == SerialClass.RESET) throw SerialClass.lacking("A reset before a primitive value");
        if (peek() < SerialClass.NULL || peek() > SerialClass.ENUM) throw invalid(peek());
    }

    public int read() throws IOException {
        if (!isFramed) return next();
        refill();
        return block.read();
    }

    public int available() throws IOException {
        if (peeked != NOTHING || source.available() > 0) refill();
        return block.available();
    }

    public void close() throws IOException { source.close(); }
}
