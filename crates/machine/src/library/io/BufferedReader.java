package java.io;

import java.util.Objects;
import java.util.stream.Pipe;
import java.util.stream.Stream;

public class BufferedReader extends PieceReader {
    /** The last line ended with a carriage return, so a line feed that follows belongs to it. */
    private boolean skipsFeed;

    public BufferedReader(Reader source) { super(Objects.requireNonNull(source).asText()); }

    public BufferedReader(Reader source, int size) {
        this(source);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
    }

    BufferedReader(TextSource source) { super(source); }

    public String readLine() throws IOException {
        StringBuilder start = null;
        while (fill(InputStream.LINE)) {
            int end = lineEnd(buffer, position);
            String piece = buffer.substring(position, position = end);
            if (end < buffer.length()) {
                skipsFeed = buffer.charAt(position++) == '\r';
                // A JDK's line is never the same object as a literal.
                return start != null ? new String(start.append(piece)) : piece.isEmpty() ? new String() : piece;
            }
            start = start == null ? new StringBuilder(piece) : start.append(piece);
        }
        return start == null ? null : start.toString();
    }

    public boolean ready() throws IOException {
        if (skipsFeed && super.ready()) skipFeed(InputStream.CHARACTER);
        return super.ready();
    }

    public Stream<String> lines() {
        return new Pipe<String>(() -> {
            try {
                String line = readLine();
                return line == null ? Pipe.END : line;
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }, null, false);
    }

    boolean fill(int wanted) throws IOException {
        if (skipsFeed) skipFeed(wanted);
        return super.fill(wanted);
    }

    private void skipFeed(int wanted) throws IOException {
        if (!super.fill(wanted)) return;
        skipsFeed = false;
        if (buffer.charAt(position) == '\n') position++;
    }

    private static native int lineEnd(String text, int from);
}
