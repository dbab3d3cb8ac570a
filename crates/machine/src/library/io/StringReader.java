package java.io;

public class StringReader extends Reader {
    public StringReader(String text) { buffer = new String(text); }

    public void close() { isClosed = true; }

    String take(int wanted) { return null; }
}
