package java.util;

import java.io.Closeable;
import java.io.Decoder;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.TextSource;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Pipe;
import java.util.stream.Stream;

public final class Scanner implements Iterator<String>, Closeable {
    /** Null if all the text was given at the start. */
    private TextSource source;
    private IOException failure;
    private String buffer = "";
    private int position;
    // Where the token that was last looked at lies in the buffer.
    private int tokenStart;
    private int tokenEnd;
    private boolean isDrained;
    private boolean isClosed;
    private Delimiter delimiter = new Delimiter();
    private int radix = 10;

    public Scanner(InputStream source) { this.source = Objects.requireNonNull(source).asText(); }
    public Scanner(InputStream source, String charset) { this(source, Charset.forName(charset)); }
    public Scanner(InputStream source, Charset charset) {
        this.source = charset.read(Objects.requireNonNull(source, "source"));
    }
    public Scanner(File file) throws FileNotFoundException { this(file, "UTF-8"); }
    public Scanner(File file, Charset charset) throws IOException { this(file, charset.name()); }
    public Scanner(Path path) throws IOException { this(Files.newInputStream(path)); }
    public Scanner(Path path, String charset) throws IOException { this(path, Charset.forName(charset)); }
    public Scanner(Path path, Charset charset) throws IOException { this(Files.newInputStream(path), charset); }

    public Scanner(File file, String charset) throws FileNotFoundException {
        source = new Decoder(new FileInputStream(file), Charset.forName(charset), Decoder.REFUSES);
    }

    public Scanner(Readable source) {
        if (source instanceof Reader reader) this.source = reader.asText();
        else throw new NullPointerException("source");
    }

    public Scanner(String source) {
        buffer = new String(source);
        isDrained = true;
    }

    public void close() {
        isClosed = true;
        try {
            if (source != null) source.close();
        } catch (IOException thrown) {
            failure = thrown;
        }
    }

    public int radix() { return radix; }
    public IOException ioException() { return failure; }
    public Stream<String> tokens() { return new Pipe<String>(() -> hasNext() ? next() : Pipe.END, null, false); }

    public Pattern delimiter() {
        return delimiter instanceof PatternDelimiter own ? own.pattern : Pattern.compile("\\p{javaWhitespace}+");
    }

    public Scanner useLocale(Locale locale) { return this; }
    public Scanner useDelimiter(String regex) { return useDelimiter(Pattern.compile(regex)); }

    public Scanner useDelimiter(Pattern pattern) {
        delimiter = new PatternDelimiter(pattern);
        return this;
    }

    public Scanner useRadix(int radix) {
        this.radix = checked(radix);
        return this;
    }

    public Scanner reset() {
        delimiter = new Delimiter();
        return useRadix(10);
    }

    public void remove() { throw new UnsupportedOperationException(); }

    public String toString() {
        throw System.unsupported("Printing a `Scanner` itself is not supported here. "
                + "To print what was typed, call a method such as `nextLine()` on it.");
    }

    public boolean hasNextLine() { return findLineEnd() < buffer.length() || position < buffer.length(); }

    public String nextLine() {
        int end = findLineEnd();
        if (position == buffer.length()) throw new NoSuchElementException("No line found");
        String line = buffer.substring(position, end);
        position = Math.min(end + (buffer.startsWith("\r\n", end) ? 2 : 1), buffer.length());
        return line;
    }

    public boolean hasNext() { return findToken(InputStream.WORD); }

    public String next() {
        String token = reach(InputStream.WORD);
        position = tokenEnd;
        return token.isEmpty() ? new String() : token;
    }

    public boolean hasNext(String regex) { return hasNext(Pattern.compile(regex)); }
    public String next(String regex) { return next(Pattern.compile(regex)); }

    public boolean hasNext(Pattern pattern) {
        String token = peek(InputStream.WORD);
        return token != null && pattern.forScanner().matcher(token).matches();
    }

    public String next(Pattern pattern) {
        String token = reach(InputStream.WORD);
        return accept(pattern.forScanner().matcher(token).matches() ? token : null);
    }

    public boolean hasNextBoolean() { return asBoolean(peek(InputStream.BOOLEAN)) != null; }
    public boolean nextBoolean() { return accept(asBoolean(reach(InputStream.BOOLEAN))).equals("true"); }

    public boolean hasNextByte() { return hasNextByte(radix); }
    public byte nextByte() { return nextByte(radix); }
    public boolean hasNextByte(int radix) { return hasWhole(radix, Byte.SIZE); }
    public byte nextByte(int radix) { return (byte) nextWhole(radix, Byte.SIZE); }

    public boolean hasNextShort() { return hasNextShort(radix); }
    public short nextShort() { return nextShort(radix); }
    public boolean hasNextShort(int radix) { return hasWhole(radix, Short.SIZE); }
    public short nextShort(int radix) { return (short) nextWhole(radix, Short.SIZE); }

    public boolean hasNextInt() { return hasNextInt(radix); }
    public int nextInt() { return nextInt(radix); }
    public boolean hasNextInt(int radix) { return hasWhole(radix, Integer.SIZE); }
    public int nextInt(int radix) { return (int) nextWhole(radix, Integer.SIZE); }

    public boolean hasNextLong() { return hasNextLong(radix); }
    public long nextLong() { return nextLong(radix); }
    public boolean hasNextLong(int radix) { return hasWhole(radix, Long.SIZE); }
    public long nextLong(int radix) { return nextWhole(radix, Long.SIZE); }

    public boolean hasNextFloat() { return hasNextDouble(); }
    public float nextFloat() { return Float.parseFloat(nextReal()); }
    public boolean hasNextDouble() { return asReal(peek(InputStream.DECIMAL)) != null; }
    public double nextDouble() { return Double.parseDouble(nextReal()); }

    public boolean hasNextBigInteger() { return hasNextBigInteger(radix); }
    public BigInteger nextBigInteger() { return nextBigInteger(radix); }

    public boolean hasNextBigInteger(int radix) {
        return asWhole(peek(InputStream.INTEGER), checked(radix)) != null;
    }

    public BigInteger nextBigInteger(int radix) {
        return new BigInteger(accept(asWhole(reach(InputStream.INTEGER), checked(radix))), radix);
    }

    public boolean hasNextBigDecimal() { return asDecimal(peek(InputStream.DECIMAL)) != null; }

    public BigDecimal nextBigDecimal() {
        return new BigDecimal(accept(asDecimal(reach(InputStream.DECIMAL))));
    }

    public String findInLine(String regex) { return findInLine(Pattern.compile(regex)); }

    public String findInLine(Pattern pattern) {
        int end = findLineEnd();
        Matcher matcher = pattern.forScanner().matcher(buffer.substring(position, end));
        if (end == position || !matcher.find()) return null;
        position += matcher.end();
        return matcher.group();
    }

    public Scanner skip(String regex) { return skip(Pattern.compile(regex)); }

    public Scanner skip(Pattern pattern) {
        checkOpen();
        Delimiter skipped = new PatternDelimiter(pattern);
        while (true) {
            int end = skipped.skip(buffer, position, isDrained);
            if (end >= 0) {
                position = end;
                return this;
            }
            if (isDrained) throw new NoSuchElementException();
            readMore(InputStream.LINE);
        }
    }

    private boolean hasWhole(int radix, int bits) {
        String digits = asWhole(peek(InputStream.INTEGER), checked(radix));
        return digits != null && fits(digits, radix, bits);
    }

    private long nextWhole(int radix, int bits) {
        long value = toWhole(reach(InputStream.INTEGER), checked(radix), bits);
        position = tokenEnd;
        return value;
    }

    private String nextReal() {
        String token = reach(InputStream.DECIMAL);
        if (token.endsWith("\u221e")) {
            throw System.unsupported("Reading the sign for infinity is not supported here.");
        }
        return accept(asReal(token));
    }

    /** Moves past the token if it converted, and otherwise leaves it to be read again. */
    private String accept(String converted) {
        if (converted == null) throw new InputMismatchException();
        position = tokenEnd;
        return converted;
    }

    /** Moves up to the next token, and returns it. */
    private String reach(int wanted) {
        String token = peek(wanted);
        position = tokenStart;
        if (token == null) throw new NoSuchElementException();
        return token;
    }

    private String peek(int wanted) {
        while (findToken(wanted)) {
            tokenEnd = delimiter.find(buffer, tokenStart, isDrained);
            if (tokenEnd < 0 && isDrained) tokenEnd = buffer.length();
            if (tokenEnd >= 0) return buffer.substring(tokenStart, tokenEnd);
            readMore(wanted);
        }
        return null;
    }

    private boolean findToken(int wanted) {
        checkOpen();
        while (true) {
            int end = delimiter.skip(buffer, position, isDrained);
            tokenStart = end == Delimiter.ABSENT ? position : end;
            if (end != Delimiter.UNFINISHED && tokenStart < buffer.length()) return true;
            if (isDrained) return false;
            readMore(wanted);
        }
    }

    private int findLineEnd() {
        checkOpen();
        while (true) {
            int end = lineEnd(buffer, position);
            int rest = buffer.length() - end;
            if (isDrained || rest > 1 || rest == 1 && buffer.charAt(end) != '\r') return end;
            readMore(InputStream.LINE);
        }
    }

    private void readMore(int wanted) {
        String more;
        try {
            more = source.take(wanted);
        } catch (IOException thrown) {
            failure = thrown;
            more = null;
        }
        isDrained = more == null;
        if (isDrained) return;
        buffer = buffer.substring(position) + more;
        position = 0;
    }

    private void checkOpen() {
        if (isClosed) throw new IllegalStateException("Scanner closed");
    }

    private static int checked(int radix) {
        if (radix < 2 || radix > 36) throw new IllegalArgumentException("radix:" + radix);
        return radix;
    }

    // Each returns the token as the type's own parser takes it, or null if it has another form.
    private static native String asBoolean(String token);
    private static native String asWhole(String token, int radix);
    private static native String asDecimal(String token);
    private static native String asReal(String token);

    private static native boolean fits(String digits, int radix, int bits);
    private static native long toWhole(String token, int radix, int bits);
    private static native int lineEnd(String text, int from);

    /** The default delimiter is white space. */
    private static class Delimiter {
        static final int ABSENT = -1;
        static final int UNFINISHED = -2;

        /** Where the delimiter that starts at `from` ends. */
        native int skip(String text, int from, boolean isWhole);

        /** Where the next delimiter starts. */
        native int find(String text, int from, boolean isWhole);
    }

    private static final class PatternDelimiter extends Delimiter {
        private final Pattern pattern;
        private Matcher matcher;

        PatternDelimiter(Pattern pattern) { this.pattern = pattern.forDelimiter(); }

        int skip(String text, int from, boolean isWhole) {
            if (!over(text).matchAt(from)) return ABSENT;
            int end = matcher.end();
            boolean mayGrow = end == text.length() && (end == from || matcher.hitEnd);
            return mayGrow && !isWhole ? UNFINISHED : end;
        }

        int find(String text, int from, boolean isWhole) {
            boolean isFound = over(text).find(from) && (matcher.end() > from || matcher.find());
            return isFound && (isWhole || !matcher.requiresEnd) ? matcher.start() : ABSENT;
        }

        private Matcher over(String text) {
            if (matcher == null || matcher.text != text) matcher = pattern.matcher(text);
            return matcher;
        }
    }
}
