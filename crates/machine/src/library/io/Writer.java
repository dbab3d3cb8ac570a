package java.io;

public abstract class Writer implements Appendable, Closeable, Flushable {
    protected Writer() {}

    public abstract void write(char[] chars, int offset, int count) throws IOException;
    public abstract void flush() throws IOException;
    public abstract void close() throws IOException;

    public void write(int c) throws IOException { write(new char[] {(char) c}, 0, 1); }
    public void write(char[] chars) throws IOException { write(chars, 0, chars.length); }
    public void write(String text) throws IOException { write(text, 0, text.length()); }

    public void write(String text, int offset, int count) throws IOException {
        write(text.substring(offset, offset + count).toCharArray(), 0, count);
    }

    public Writer append(char c) throws IOException {
        write(c);
        return this;
    }

    public Writer append(CharSequence text, int start, int end) throws IOException {
        return append(String.valueOf(text).substring(start, end));
    }

    public Writer append(CharSequence text) throws IOException {
        write(String.valueOf(text));
        return this;
    }

    /** Tells the file at the end of the chain that one more, or one fewer, buffer holds text for it. */
    void noteHeld(int change) {}
}
