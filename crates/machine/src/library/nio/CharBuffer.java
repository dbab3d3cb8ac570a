package java.nio;

/** The text that a charset has decoded. */
public abstract class CharBuffer implements Comparable<CharBuffer>, Appendable, CharSequence, Readable {
    private static final class Decoded extends CharBuffer {}

    private String text;

    private CharBuffer() {}

    static CharBuffer of(String text) {
        CharBuffer buffer = new Decoded();
        buffer.text = text;
        return buffer;
    }

    public final int length() { return text.length(); }
    public final char charAt(int index) {
        if (index < 0 || index >= text.length()) throw new IndexOutOfBoundsException();
        return text.charAt(index);
    }
    public CharBuffer subSequence(int start, int end) { throw ByteBuffer.lacking(); }
    public CharBuffer append(char more) { throw ByteBuffer.lacking(); }
    public CharBuffer append(CharSequence more) { throw ByteBuffer.lacking(); }
    public CharBuffer append(CharSequence more, int start, int end) { throw ByteBuffer.lacking(); }
    public int compareTo(CharBuffer other) { throw ByteBuffer.lacking(); }
    public int hashCode() { throw ByteBuffer.lacking(); }
    public boolean equals(Object other) { throw ByteBuffer.lacking(); }
    public String toString() { return text; }
}
