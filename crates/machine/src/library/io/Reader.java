package java.io;

import java.util.List;

public abstract class Reader implements Readable, Closeable {
    public int read(java.nio.CharBuffer target) throws IOException { throw java.nio.ByteBuffer.lacking(); }

    protected Reader() {}

    public abstract int read(char[] chars, int offset, int count) throws IOException;
    public abstract void close() throws IOException;

    public int read(char[] chars) throws IOException { return read(chars, 0, chars.length); }
    public boolean ready() throws IOException { return false; }

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) < 0 ? -1 : one[0];
    }

    public long skip(long count) throws IOException {
        if (count < 0) throw new IllegalArgumentException("skip value is negative");
        long skipped = 0;
        while (skipped < count && read() >= 0) skipped++;
        return skipped;
    }

    public long transferTo(Writer target) throws IOException {
        long total = 0;
        for (String piece; (piece = pull(InputStream.LINE)) != null; total += piece.length()) target.write(piece);
        return total;
    }

    public String readAllAsString() throws IOException {
        StringWriter all = new StringWriter();
        transferTo(all);
        return all.toString();
    }

    public List<String> readAllLines() throws IOException { return readAllAsString().lines().toList(); }

    /** The next piece, which is not empty, or null at the end. */
    String pull(int wanted) throws IOException {
        char[] chars = new char[1024];
        int count = 0;
        while (count == 0) count = read(chars, 0, chars.length);
        return count < 0 ? null : new String(chars, 0, count);
    }

    TextSource asText() {
        return new TextSource() {
            String take(int wanted) throws IOException { return pull(wanted); }
            boolean isReady() throws IOException { return ready(); }
            void close() throws IOException { Reader.this.close(); }
        };
    }
}
