package java.io;

import java.util.Formatting;
import java.util.Locale;
import java.util.Objects;

public class PrintWriter extends Writer {
    private final Writer target;
    private final boolean flushesLines;

    public PrintWriter(OutputStream target) { this(target, false); }
    public PrintWriter(Writer target) { this(target, false); }

    public PrintWriter(OutputStream target, boolean flushesLines) {
        this(new BufferedWriter(new OutputStreamWriter(target)), flushesLines);
    }

    public PrintWriter(Writer target, boolean flushesLines) {
        this.target = Objects.requireNonNull(target);
        this.flushesLines = flushesLines;
    }

    // Private, so that a call is reported as not supported.
    private PrintWriter(String file) { this(System.out); }
    private PrintWriter(String file, String charset) { this(file); }

    public void write(int c) { write(String.valueOf((char) c)); }
    public void write(char[] chars) { write(String.valueOf(chars)); }
    public void write(char[] chars, int offset, int count) { write(String.valueOf(chars, offset, count)); }
    public void write(String text, int offset, int count) { write(text.substring(offset, offset + count)); }

    public void write(String text) {
        if (isOpen()) put(text);
    }

    public void flush() {
        if (isOpen()) drain();
    }

    public void close() { shut(); }

    public void print(String text) { write(text == null ? "null" : text); }
    public void print(boolean value) { print(String.valueOf(value)); }
    public void print(char value) { print(String.valueOf(value)); }
    public void print(int value) { print(String.valueOf(value)); }
    public void print(long value) { print(String.valueOf(value)); }
    public void print(float value) { print(String.valueOf(value)); }
    public void print(double value) { print(String.valueOf(value)); }
    public void print(char[] value) { print(String.valueOf(value)); }
    // Unlike println, this throws if toString gives null.
    public void print(Object value) { print(String.valueOf(value).toString()); }

    public void println() { println(""); }

    public void println(String text) {
        print(text);
        write("\n");
        if (flushesLines) flush();
    }

    public void println(boolean value) { println(String.valueOf(value)); }
    public void println(char value) { println(String.valueOf(value)); }
    public void println(int value) { println(String.valueOf(value)); }
    public void println(long value) { println(String.valueOf(value)); }
    public void println(float value) { println(String.valueOf(value)); }
    public void println(double value) { println(String.valueOf(value)); }
    public void println(char[] value) { println(String.valueOf(value)); }
    public void println(Object value) { println(String.valueOf(value)); }

    public PrintWriter printf(String format, Object... values) { return format(format, values); }

    public PrintWriter printf(Locale locale, String format, Object... values) {
        return format(format, values);
    }

    public PrintWriter format(Locale locale, String format, Object... values) {
        return format(format, values);
    }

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
        print(String.valueOf(text));
        return this;
    }

    boolean isOpen() { return target.isOpen(); }
    void put(String text) { target.put(text); }
    void drain() { target.drain(); }
    void shut() { target.shut(); }
}
