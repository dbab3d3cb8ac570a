package java.io;

public class StringReader extends PieceReader {
    public StringReader(String text) {
        super(null);
        buffer = new String(text);
    }

    public void close() {
        isClosed = true;
        buffer = "";
    }
}
