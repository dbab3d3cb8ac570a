package java.nio.charset;

import java.io.Decoder;
import java.io.InputStream;
import java.io.TextSource;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;

/** The three charsets that courses use. */
public abstract class Charset implements Comparable<Charset> {
    static final Charset UTF_8 = new Known(0, "UTF-8"), US_ASCII = new Known(1, "US-ASCII"),
                         ISO_8859_1 = new Known(2, "ISO-8859-1");

    private static final class Known extends Charset {
        Known(int number, String name) { super(number, name); }
    }

    private final int number;
    private final String name;

    private Charset(int number, String name) {
        this.number = number;
        this.name = name;
    }

    public static Charset defaultCharset() { return UTF_8; }

    public static Charset forName(String name) {
        return switch (name.toUpperCase()) {
            case "UTF-8", "UTF8" -> UTF_8;
            case "US-ASCII", "ASCII" -> US_ASCII;
            case "ISO-8859-1", "ISO8859_1", "ISO8859-1", "ISO_8859_1", "LATIN1" -> ISO_8859_1;
            default -> throw System.unsupported("The charset `" + name + "` is not supported here. Use UTF-8.");
        };
    }

    public final String name() { return name; }
    public String displayName() { return name; }
    public final int compareTo(Charset other) { return name.compareToIgnoreCase(other.name); }
    public final int hashCode() { return name.hashCode(); }
    public final boolean equals(Object other) { return this == other; }
    public final String toString() { return name; }

    public final CharBuffer decode(ByteBuffer buffer) {
        byte[] bytes = buffer.readRest();
        return CharBuffer.of(decode(bytes, 0, bytes.length));
    }

    TextSource read(InputStream source) {
        return this == UTF_8 ? source.asText() : new Decoder(source, this, Decoder.REPLACES);
    }
    byte[] encode(String text) { return encode(number, text); }
    String decode(byte[] bytes, int from, int to) { return decode(number, bytes, from, to); }

    /** The length of the first run of bytes that is not a character, or 0 if there is none. */
    int malformedLength(byte[] bytes, int from, int to) { return malformedLength(number, bytes, from, to); }

    /** Where the last whole character before `end` ends. */
    int wholeEnd(byte[] bytes, int end) {
        for (int length = 1; this == UTF_8 && length <= Math.min(3, end); length++) {
            int lead = bytes[end - length] & 0xff;
            if (lead >= 0x80 && lead < 0xc0) continue;
            return length < (lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 1) ? end - length : end;
        }
        return end;
    }

    private static native byte[] encode(int charset, String text);
    private static native String decode(int charset, byte[] bytes, int from, int to);
    private static native int malformedLength(int charset, byte[] bytes, int from, int to);

    /** For the methods that throw on a JDK where the others write `?`. */
    byte[] encodeExactly(String text) {
        byte[] bytes = encode(text);
        if (decode(bytes, 0, bytes.length).equals(text)) return bytes;
        throw System.unsupported("Writing a character that " + name + " lacks is not supported here.");
    }
}
