package java.io;

public class StringWriter extends Writer {
    private final StringBuffer text = new StringBuffer();

    public StringWriter() {}

    public StringWriter(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Negative buffer size");
    }

    public void write(int c) { text.append((char) c); }
    public void write(char[] chars, int offset, int count) { text.append(chars, offset, count); }
    public void write(String more) { text.append(more); }
    public void write(String more, int offset, int count) { text.append(more, offset, offset + count); }
    public void flush() {}
    public void close() throws IOException {}
    public StringBuffer getBuffer() { return text; }
    public String toString() { return text.toString(); }
    public StringWriter append(char c) { return append(String.valueOf(c)); }
    public StringWriter append(CharSequence more, int start, int end) {
        return append(String.valueOf(more).substring(start, end));
    }

    public StringWriter append(CharSequence more) {
        write(String.valueOf(more));
        return this;
    }
}
