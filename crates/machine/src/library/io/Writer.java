package java.io;

public abstract class Writer implements Appendable, Closeable, Flushable {
    Writer() { System.refuseSubclass(this); }

    public void write(int c) throws IOException { write(String.valueOf((char) c)); }
    public void write(char[] chars) throws IOException { write(String.valueOf(chars)); }

    public void write(char[] chars, int offset, int count) throws IOException {
        write(String.valueOf(chars, offset, count));
    }

    public void write(String text, int offset, int count) throws IOException {
        write(text.substring(offset, offset + count));
    }

    public void write(String text) throws IOException {
        if (!isOpen()) throw new IOException("Stream closed");
        put(text);
    }

    public Writer append(char c) throws IOException { return append(String.valueOf(c)); }

    public Writer append(CharSequence text, int start, int end) throws IOException {
        return append(String.valueOf(text).substring(start, end));
    }

    public Writer append(CharSequence text) throws IOException {
        write(String.valueOf(text));
        return this;
    }

    public void flush() throws IOException {
        if (!isOpen()) throw new IOException("Stream closed");
        drain();
    }

    public void close() throws IOException { shut(); }

    // Writing, flushing and closing, which cannot fail on a console.
    abstract boolean isOpen();
    abstract void put(String text);
    abstract void drain();
    abstract void shut();
}
