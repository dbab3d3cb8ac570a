package java.util;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;

public final class Formatter implements Closeable, Flushable {
    /** Null once this is closed. */
    private Appendable target;

    public Formatter() { this((Appendable) null); }
    public Formatter(Locale locale) { this(); }
    public Formatter(Appendable target) { this.target = target == null ? new StringBuilder() : target; }
    public Formatter(Appendable target, Locale locale) { this(target); }
    public Formatter(PrintStream target) { this((Appendable) Objects.requireNonNull(target)); }
    public Formatter(OutputStream target) { this(new BufferedWriter(new OutputStreamWriter(target))); }
    public Formatter(File file) throws FileNotFoundException { this(new FileOutputStream(file)); }
    public Formatter(String path) throws FileNotFoundException { this(new FileOutputStream(path)); }

    // Private, so that a call is reported as not supported.
    private Formatter(String path, String charset) {}
    private Formatter(File file, String charset) {}
    private Formatter(OutputStream target, String charset) {}

    public Formatter format(Locale locale, String format, Object... values) { return format(format, values); }
    public String toString() { return out().toString(); }

    public Appendable out() {
        if (target == null) throw new FormatterClosedException();
        return target;
    }

    public Formatter format(String format, Object... values) {
        Formatting.write(out(), format, values);
        return this;
    }

    public void flush() {
        try {
            if (out() instanceof Flushable flushable) flushable.flush();
        } catch (IOException ignored) {
            // A formatter does not pass on its target's exceptions.
        }
    }

    public void close() {
        try {
            if (target instanceof Closeable closeable) closeable.close();
        } catch (IOException ignored) {
            // A formatter does not pass on its target's exceptions.
        }
        target = null;
    }
}
