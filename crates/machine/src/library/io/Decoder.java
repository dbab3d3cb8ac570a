package java.io;

import java.nio.charset.Charset;
import java.nio.charset.MalformedInputException;
import java.util.Objects;

/** Turns a stream's bytes into text. */
final class Decoder extends TextSource {
    // What is done about bytes that are not text in the charset.
    static final int REPLACES = 0, THROWS = 1, REFUSES = 2;

    private final InputStream source;
    private final Charset charset;
    private final int onMalformed;
    private final byte[] bytes = new byte[8192];
    /** How many bytes of an unfinished character are at the start of `bytes`. */
    private int kept;

    Decoder(InputStream source, Charset charset, int onMalformed) {
        this.source = source;
        this.charset = Objects.requireNonNull(charset, "charset");
        this.onMalformed = onMalformed;
    }

    String take(int wanted) throws IOException {
        while (true) {
            int count = source.read(bytes, kept, bytes.length - kept);
            if (count == 0) throw new IOException("Underlying input stream returned zero bytes");
            if (count < 0 && kept == 0) return null;
            int filled = kept + Math.max(count, 0), end = count < 0 ? filled : charset.wholeEnd(bytes, filled);
            if (onMalformed != REPLACES) check(end);
            String text = charset.decode(bytes, 0, end);
            System.arraycopy(bytes, end, bytes, 0, kept = filled - end);
            if (end > 0) return text;
        }
    }

    private void check(int end) throws IOException {
        int length = charset.malformedLength(bytes, 0, end);
        if (length == 0) return;
        if (onMalformed == THROWS) throw new MalformedInputException(length);
        throw System.unsupported("This file is not " + charset
                + " text, so a JDK's `Scanner` would stop part of the way "
                + "through it. Save the file as UTF-8.");
    }

    boolean isReady() throws IOException { return source.available() > 0; }
    void close() throws IOException { source.close(); }
}
