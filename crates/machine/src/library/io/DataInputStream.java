package java.io;

public class DataInputStream extends FilterInputStream implements DataInput {
    /** Whether the last line ended with a carriage return, and the byte that was read to look for a line feed. */
    private boolean hasPeeked;
    private int peeked;

    public DataInputStream(InputStream source) { super(source); }

    public int read() throws IOException {
        if (!hasPeeked) return in.read();
        hasPeeked = false;
        return peeked;
    }

    public final int read(byte[] bytes) throws IOException { return read(bytes, 0, bytes.length); }

    public final int read(byte[] bytes, int offset, int count) throws IOException {
        if (!hasPeeked || count == 0) return in.read(bytes, offset, count);
        bytes[offset] = (byte) read();
        return 1 + Math.max(in.read(bytes, offset + 1, count - 1), 0);
    }

    public int available() throws IOException { return in.available() + (hasPeeked ? 1 : 0); }
    public final boolean readBoolean() throws IOException { return number(1) != 0; }
    public final byte readByte() throws IOException { return (byte) number(1); }
    public final int readUnsignedByte() throws IOException { return (int) number(1); }
    public final short readShort() throws IOException { return (short) number(2); }
    public final char readChar() throws IOException { return (char) number(2); }
    public final int readInt() throws IOException { return (int) number(4); }
    public final long readLong() throws IOException { return number(8); }
    public final float readFloat() throws IOException { return Float.intBitsToFloat(readInt()); }
    public final double readDouble() throws IOException { return Double.longBitsToDouble(readLong()); }

    public final void readFully(byte[] bytes) throws IOException {
        for (int i = 0; i < bytes.length; i++) bytes[i] = readByte();
    }

    public final String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        int next = read();
        if (next < 0) return null;
        for (; next >= 0 && next != '\n' && next != '\r'; next = read()) line.append((char) next);
        if (next == '\r') hasPeeked = (peeked = read()) != '\n' && peeked >= 0;
        return new String(line);
    }

    public final String readUTF() throws IOException {
        byte[] bytes = new byte[readChar()];
        readFully(bytes);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < bytes.length; ) {
            int first = bytes[i++], more = first >= 0 ? 0 : first >> 5 == -2 ? 1 : first >> 4 == -2 ? 2 : -1;
            int unit = more == 0 ? first : first & 0x3f >> more;
            for (; more > 0 && i < bytes.length && bytes[i] >> 6 == -2; more--) unit = unit << 6 | bytes[i++] & 0x3f;
            if (more != 0) {
                throw System.unsupported(
                        "`readUTF` met bytes that `writeUTF` did not write, which is not supported here.");
            }
            text.append((char) unit);
        }
        return new String(text);
    }

    private long number(int size) throws IOException {
        long value = 0;
        for (int i = 0; i < size; i++) {
            int next = read();
            if (next < 0) throw new EOFException();
            value = value << 8 | next;
        }
        return value;
    }
}
