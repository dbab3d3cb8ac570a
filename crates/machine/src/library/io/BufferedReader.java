package java.io;

import java.util.Objects;

public class BufferedReader extends Reader {
    private final Reader source;
    /** The last line ended with a carriage return, so a line feed that follows belongs to it. */
    private boolean skipsFeed;

    public BufferedReader(Reader source) { this.source = Objects.requireNonNull(source); }

    public BufferedReader(Reader source, int size) {
        this(source);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
    }

    public String readLine() throws IOException {
        String line = null;
        while (fill(InputStream.LINE)) {
            int end = lineEnd(buffer, position);
            String piece = buffer.substring(position, end);
            line = line == null ? piece : line + piece;
            position = end;
            if (end < buffer.length()) {
                skipsFeed = buffer.charAt(position++) == '\r';
                return new String(line);
            }
        }
        return line;
    }

    public void close() throws IOException {
        super.close();
        source.close();
    }

    String take(int wanted) throws IOException { return source.pull(wanted); }

    boolean fill(int wanted) throws IOException {
        if (skipsFeed && super.fill(wanted)) {
            skipsFeed = false;
            if (buffer.charAt(position) == '\n') position++;
        }
        return super.fill(wanted);
    }

    private static native int lineEnd(String text, int from);
}
