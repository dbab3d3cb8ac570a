package java.io;

import java.util.Formatting;
import java.util.Locale;

public class PrintStream extends OutputStream implements Appendable, Closeable {
    static final int CLOSED = 0;
    static final int OUT = 1;
    static final int ERR = 2;

    private int stream;

    PrintStream(int stream) { this.stream = stream; }

    public void flush() {}
    public void close() { stream = CLOSED; }

    public void print(String text) { send(stream, text, false); }
    public void print(boolean value) { print(String.valueOf(value)); }
    public void print(char value) { print(String.valueOf(value)); }
    public void print(int value) { print(String.valueOf(value)); }
    public void print(long value) { print(String.valueOf(value)); }
    public void print(float value) { print(String.valueOf(value)); }
    public void print(double value) { print(String.valueOf(value)); }
    public void print(char[] value) { print(String.valueOf(value)); }
    // Unlike println, this throws if toString gives null.
    public void print(Object value) { print(String.valueOf(value).toString()); }

    public void println() { send(stream, "", true); }
    public void println(String text) { send(stream, text, true); }
    public void println(boolean value) { println(String.valueOf(value)); }
    public void println(char value) { println(String.valueOf(value)); }
    public void println(int value) { println(String.valueOf(value)); }
    public void println(long value) { println(String.valueOf(value)); }
    public void println(float value) { println(String.valueOf(value)); }
    public void println(double value) { println(String.valueOf(value)); }
    public void println(char[] value) { println(String.valueOf(value)); }
    public void println(Object value) { println(String.valueOf(value)); }

    public PrintStream printf(String format, Object... values) { return format(format, values); }

    public PrintStream printf(Locale locale, String format, Object... values) {
        return format(format, values);
    }

    public PrintStream format(Locale locale, String format, Object... values) {
        return format(format, values);
    }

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

    private static native void send(int stream, String text, boolean endsLine);
}
