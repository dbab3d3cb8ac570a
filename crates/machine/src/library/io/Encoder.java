package java.io;

import java.nio.charset.Charset;
import java.util.Objects;

/** Turns text into bytes, a piece at a time. */
final class Encoder {
    private final Charset charset;
    /** The first half of a surrogate pair that ended the last piece, or 0. */
    private char half;
    boolean isStrict;

    Encoder(Charset charset) { this.charset = Objects.requireNonNull(charset, "charset"); }

    byte[] encode(String text) {
        if (half != 0) text = half + text;
        int last = text.length() - 1;
        half = last >= 0 && Character.isHighSurrogate(text.charAt(last)) ? text.charAt(last) : 0;
        if (half != 0) text = text.substring(0, last);
        return isStrict ? charset.encodeExactly(text) : charset.encode(text);
    }
}
