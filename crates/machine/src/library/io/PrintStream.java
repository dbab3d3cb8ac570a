package java.io;

import java.nio.charset.Charset;
import java.util.Formatting;
import java.util.Locale;
import java.util.Objects;

public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
    private Charset charset;
    private boolean flushesLines, hasFailed, isClosing;
    /** In a program's subclass, `println` calls `print`, which may be overridden. */
    private boolean isSubclassed;
    private Encoder encoder;

    PrintStream() { super(null); }

    public PrintStream(OutputStream target) { this(target, false); }
    public PrintStream(OutputStream target, boolean flushesLines) { this(target, flushesLines, Charset.UTF_8); }
    public PrintStream(String path) throws FileNotFoundException { this(new FileOutputStream(path)); }
    public PrintStream(File file) throws FileNotFoundException { this(new FileOutputStream(file)); }
    public PrintStream(String path, Charset charset) throws IOException { this(new File(path), charset); }
    public PrintStream(File file, Charset charset) throws IOException {
        this(new FileOutputStream(file), false, charset);
    }

    public PrintStream(String path, String charset) throws FileNotFoundException, UnsupportedEncodingException {
        this(new File(path), charset);
    }

    public PrintStream(File file, String charset) throws FileNotFoundException, UnsupportedEncodingException {
        this(new FileOutputStream(file), false, charset);
    }

    public PrintStream(OutputStream target, boolean flushesLines, String charset) throws UnsupportedEncodingException {
        this(target, flushesLines, Charset.forName(charset));
    }

    public PrintStream(OutputStream target, boolean flushesLines, Charset charset) {
        super(Objects.requireNonNull(target, "Null output stream"));
        this.flushesLines = flushesLines;
        this.charset = charset;
        encoder = new Encoder(charset);
        isSubclassed = getClass().isInProgram();
    }

    public Charset charset() { return charset == null ? Charset.UTF_8 : charset; }

    public boolean checkError() {
        if (out != null) flush();
        return hasFailed;
    }

    public void flush() {
        try {
            target().flush();
        } catch (IOException failure) {
            hasFailed = true;
        }
    }

    public void close() {
        if (isClosing) return;
        isClosing = true;
        try {
            flush();
            out.close();
        } catch (IOException failure) {
            hasFailed = true;
        }
        out = null;
    }

    public void write(int value) {
        try {
            target().write(value);
            if (value == '\n' && flushesLines) out.flush();
        } catch (IOException failure) {
            hasFailed = true;
        }
    }

    public void write(byte[] bytes, int offset, int count) {
        try {
            target().write(bytes, offset, count);
            if (flushesLines) out.flush();
        } catch (IOException failure) {
            hasFailed = true;
        }
    }

    public void writeBytes(byte[] bytes) { write(bytes, 0, bytes.length); }

    private OutputStream target() throws IOException {
        if (out == null) throw new IOException("Stream closed");
        return out;
    }

    void emit(String text, boolean endsLine) {
        byte[] bytes = encoder.encode(endsLine ? text + "\n" : String.valueOf(text));
        if (bytes.length > 0) write(bytes, 0, bytes.length);
    }

    public void print(String text) { emit(text, false); }
    public void print(boolean value) { emit(String.valueOf(value), false); }
    public void print(char value) { emit(String.valueOf(value), false); }
    public void print(int value) { emit(String.valueOf(value), false); }
    public void print(long value) { emit(String.valueOf(value), false); }
    public void print(float value) { emit(String.valueOf(value), false); }
    public void print(double value) { emit(String.valueOf(value), false); }
    public void print(char[] value) { emit(String.valueOf(value), false); }
    // Unlike println, this throws if toString gives null.
    public void print(Object value) { emit(String.valueOf(value).toString(), false); }

    public void println() { emit("", true); }

    public void println(String value) {
        if (isSubclassed) print(value);
        emit(isSubclassed ? "" : value, true);
    }

    public void println(boolean value) {
        if (isSubclassed) print(value);
        emit(isSubclassed ? "" : String.valueOf(value), true);
    }

    public void println(char value) {
        if (isSubclassed) print(value);
        emit(isSubclassed ? "" : String.valueOf(value), true);
    }

    public void println(int value) {
        if (isSubclassed) print(value);
        emit(isSubclassed ? "" : String.valueOf(value), true);
    }

    public void println(long value) {
        if (isSubclassed) print(value);
        emit(isSubclassed ? "" : String.valueOf(value), true);
    }

    public void println(float value) {
        if (isSubclassed) print(value);
        emit(isSubclassed ? "" : String.valueOf(value), true);
    }

    public void println(double value) {
        if (isSubclassed) print(value);
        emit(isSubclassed ? "" : String.valueOf(value), true);
    }

    public void println(char[] value) {
        if (isSubclassed) print(value);
        emit(isSubclassed ? "" : String.valueOf(value), true);
    }

    public void println(Object value) {
        String text = String.valueOf(value);
        if (isSubclassed) print(text);
        emit(isSubclassed ? "" : text, true);
    }

    public PrintStream printf(String format, Object... values) { return format(format, values); }
    public PrintStream printf(Locale locale, String format, Object... values) { return format(format, values); }
    public PrintStream format(Locale locale, String format, Object... values) { return format(format, values); }

    public PrintStream format(String format, Object... values) {
        Formatting.write(this, format, values);
        return this;
    }

    public PrintStream append(char c) { return append(String.valueOf(c)); }

    public PrintStream append(CharSequence text, int start, int end) {
        return append(String.valueOf(text).substring(start, end));
    }

    public PrintStream append(CharSequence text) {
        print(String.valueOf(text));
        return this;
    }
}
