package java.io;

import java.nio.charset.Charset;
import java.util.Formatting;
import java.util.Locale;
import java.util.Objects;

public class PrintWriter extends Writer {
    protected Writer out;
    private final boolean flushesLines;
    private boolean hasFailed;

    public PrintWriter(Writer target) { this(target, false); }
    public PrintWriter(OutputStream target) { this(target, false); }
    public PrintWriter(OutputStream target, boolean flushesLines) { this(target, flushesLines, Charset.UTF_8); }
    public PrintWriter(String path) throws FileNotFoundException { this(new FileOutputStream(path)); }
    public PrintWriter(File file) throws FileNotFoundException { this(new FileOutputStream(file)); }
    public PrintWriter(String path, Charset charset) throws IOException { this(new File(path), charset); }
    public PrintWriter(File file, Charset charset) throws IOException {
        this(new FileOutputStream(file), false, charset);
    }

    public PrintWriter(String path, String charset) throws FileNotFoundException, UnsupportedEncodingException {
        this(new File(path), charset);
    }

    public PrintWriter(File file, String charset) throws FileNotFoundException, UnsupportedEncodingException {
        this(new FileOutputStream(file), false, Charset.forName(charset));
    }

    public PrintWriter(OutputStream target, boolean flushesLines, Charset charset) {
        this(new BufferedWriter(new OutputStreamWriter(target, charset)), flushesLines);
    }

    public PrintWriter(Writer target, boolean flushesLines) {
        out = Objects.requireNonNull(target);
        this.flushesLines = flushesLines;
    }

    public void write(int c) { write(String.valueOf((char) c)); }
    public void write(char[] chars) { write(String.valueOf(chars)); }
    public void write(char[] chars, int offset, int count) { write(String.valueOf(chars, offset, count)); }
    public void write(String text) { write(text, 0, text.length()); }

    public void write(String text, int offset, int count) {
        try {
            target().write(text, offset, count);
        } catch (IOException failure) {
            hasFailed = true;
        }
    }

    public void flush() {
        try {
            target().flush();
        } catch (IOException failure) {
            hasFailed = true;
        }
    }

    public void close() {
        try {
            if (out != null) out.close();
            out = null;
        } catch (IOException failure) {
            hasFailed = true;
        }
    }

    public boolean checkError() {
        if (out != null) flush();
        return hasFailed;
    }

    void noteHeld(int change) {
        if (out != null) out.noteHeld(change);
    }

    private Writer target() throws IOException {
        if (out == null) throw new IOException("Stream closed");
        return out;
    }

    public void print(String text) { write(text == null ? "null" : text); }
    public void print(boolean value) { write(String.valueOf(value)); }
    public void print(char value) { write(String.valueOf(value)); }
    public void print(int value) { write(String.valueOf(value)); }
    public void print(long value) { write(String.valueOf(value)); }
    public void print(float value) { write(String.valueOf(value)); }
    public void print(double value) { write(String.valueOf(value)); }
    public void print(char[] value) { write(String.valueOf(value)); }
    // Unlike println, this throws if toString gives null.
    public void print(Object value) { write(String.valueOf(value)); }

    public void println() {
        try {
            target().write("\n", 0, 1);
            if (flushesLines) out.flush();
        } catch (IOException failure) {
            hasFailed = true;
        }
    }

    public void println(String value) {
        print(value);
        println();
    }

    public void println(boolean value) {
        print(value);
        println();
    }

    public void println(char value) {
        print(value);
        println();
    }

    public void println(int value) {
        print(value);
        println();
    }

    public void println(long value) {
        print(value);
        println();
    }

    public void println(float value) {
        print(value);
        println();
    }

    public void println(double value) {
        print(value);
        println();
    }

    public void println(char[] value) {
        print(value);
        println();
    }

    public void println(Object value) {
        print(String.valueOf(value));
        println();
    }

    public PrintWriter printf(String format, Object... values) { return format(format, values); }
    public PrintWriter printf(Locale locale, String format, Object... values) { return format(format, values); }
    public PrintWriter format(Locale locale, String format, Object... values) { return format(format, values); }

    public PrintWriter format(String format, Object... values) {
        Formatting.write(this, format, values);
        if (flushesLines) flush();
        return this;
    }

    public PrintWriter append(char c) { return append(String.valueOf(c)); }

    public PrintWriter append(CharSequence text, int start, int end) {
        return append(String.valueOf(text).substring(start, end));
    }

    public PrintWriter append(CharSequence text) {
        write(String.valueOf(text));
        return this;
    }
}
