package java.io;

import java.util.Locale;

/** A program here always has a console, as in a terminal. */
public sealed class Console implements Flushable permits Console.Terminal {
    static final class Terminal extends Console {
        static final Console ONLY = new Terminal();
    }

    private final BufferedReader reader = new BufferedReader(System.KEYBOARD.asText());
    private final PrintWriter writer = new PrintWriter(System.SCREEN, true);

    private Console() {}

    public PrintWriter writer() { return writer; }
    public Reader reader() { return reader; }
    public boolean isTerminal() { return true; }
    public void flush() { writer.flush(); }
    public Console printf(String format, Object... values) { return format(format, values); }
    public Console printf(Locale locale, String format, Object... values) { return format(format, values); }
    public Console format(Locale locale, String format, Object... values) { return format(format, values); }
    public String readLine(String format, Object... values) { return format(format, values).readLine(); }
    public String readLine(Locale locale, String format, Object... values) { return readLine(format, values); }
    public char[] readPassword(String format, Object... values) { return format(format, values).readPassword(); }
    public char[] readPassword(Locale locale, String format, Object... values) { return readPassword(format, values); }

    public Console format(String format, Object... values) {
        writer.format(format, values);
        return this;
    }

    public String readLine() {
        try {
            return reader.readLine();
        } catch (IOException closed) {
            throw System.unsupported("Reading the console after `System.in` was closed is not supported here.");
        }
    }

    public char[] readPassword() {
        String line = readLine();
        return line == null ? null : line.toCharArray();
    }
}
