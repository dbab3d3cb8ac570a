package java.io;

public abstract class Reader implements Readable, Closeable {
    /** What has been taken from the source, and how much of it has been read. */
    String buffer = "";
    int position;
    boolean isClosed;

    Reader() { System.refuseSubclass(this); }

    public int read() throws IOException { return fill(InputStream.CHARACTER)
            ? buffer.charAt(position++) : -1; }
    public int read(char[] chars) throws IOException { return read(chars, 0, chars.length); }

    public int read(char[] chars, int offset, int count) throws IOException {
        if (count != 0 && !fill(InputStream.LINE)) return -1;
        int taken = Math.min(count, buffer.length() - position);
        buffer.getChars(position, position + taken, chars, offset);
        position += taken;
        return taken;
    }

    public void close() throws IOException { isClosed = true; }

    /** The source's next piece, which is not empty, or null at its end. */
    abstract String take(int wanted) throws IOException;

    /** All that is buffered, or null at the end. */
    String pull(int wanted) throws IOException {
        if (!fill(wanted)) return null;
        String rest = buffer.substring(position);
        position = buffer.length();
        return rest;
    }

    /** Whether there is a character to read. */
    boolean fill(int wanted) throws IOException {
        if (isClosed) throw new IOException("Stream closed");
        if (position < buffer.length()) return true;
        String piece = take(wanted);
        if (piece == null) return false;
        buffer = piece;
        position = 0;
        return true;
    }
}
