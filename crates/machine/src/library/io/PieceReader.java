package java.io;

import java.util.Objects;

/** The base of the library's readers, which pass text on in pieces and not in arrays. */
abstract class PieceReader extends Reader {
    /** Null for a reader that has all its text from the start. */
    private final TextSource source;
    /** What has been taken from the source, and how much of it has been read. */
    String buffer = "";
    int position;
    boolean isClosed;

    PieceReader(TextSource source) {
        System.refuseSubclass(this);
        this.source = source;
    }

    public int read() throws IOException { return fill(InputStream.CHARACTER) ? buffer.charAt(position++) : -1; }

    public int read(char[] chars, int offset, int count) throws IOException {
        checkOpen();
        Objects.checkFromIndexSize(offset, count, chars.length);
        int total = 0;
        while (total < count && (total == 0 || ready())) {
            if (!fill(InputStream.LINE)) return total == 0 ? -1 : total;
            int taken = Math.min(count - total, buffer.length() - position);
            buffer.getChars(position, position += taken, chars, offset + total);
            total += taken;
        }
        return total;
    }

    public boolean ready() throws IOException {
        checkOpen();
        return position < buffer.length() || source == null || source.isReady();
    }

    public void close() throws IOException {
        isClosed = true;
        buffer = "";
        if (source != null) source.close();
    }

    String pull(int wanted) throws IOException {
        return fill(wanted) ? buffer.substring(position, position = buffer.length()) : null;
    }

    /** Whether there is a character to read. */
    boolean fill(int wanted) throws IOException {
        if (position < buffer.length()) return true;
        checkOpen();
        String piece = source == null ? null : source.take(wanted);
        if (piece == null) return false;
        buffer = piece;
        position = 0;
        return true;
    }

    private void checkOpen() throws IOException {
        if (isClosed) throw new IOException("Stream closed");
    }
}
