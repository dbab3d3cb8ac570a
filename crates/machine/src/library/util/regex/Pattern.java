package java.util.regex;

import java.io.Serializable;
import java.util.function.Predicate;
import java.util.stream.Stream;

public final class Pattern implements Serializable {
    public static final int CASE_INSENSITIVE = 2;
    public static final int COMMENTS = 4;
    public static final int MULTILINE = 8;
    public static final int LITERAL = 16;
    public static final int DOTALL = 32;
    public static final int UNICODE_CASE = 64;

    private final String regex;
    /** The index at which `parse` found an error. */
    private int faultIndex;

    private Pattern(String regex, int flags) {
        this.regex = regex;
        String fault = parse(regex, flags);
        if (fault != null) throw new PatternSyntaxException(fault, regex, faultIndex);
    }

    public static Pattern compile(String regex) { return new Pattern(regex, 0); }
    public static Pattern compile(String regex, int flags) { return new Pattern(regex, flags); }

    public static boolean matches(String regex, CharSequence text) {
        return compile(regex).matcher(text).matches();
    }

    public static String quote(String text) { return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E"; }

    public String pattern() { return regex; }
    public String toString() { return regex; }
    public Matcher matcher(CharSequence text) { return new Matcher(this, text); }
    public Predicate<String> asPredicate() { return text -> matcher(text).find(); }
    public Predicate<String> asMatchPredicate() { return text -> matcher(text).matches(); }
    public Stream<String> splitAsStream(CharSequence text) { return Stream.of(split(text)); }
    public String[] split(CharSequence text) { return split(text, 0); }

    public String[] split(CharSequence input, int limit) {
        Matcher matcher = matcher(input);
        String text = matcher.text;
        String[] parts = new String[8];
        int count = 0;
        int start = 0;
        while (count + 1 != limit && matcher.find()) {
            if (matcher.end() == 0) continue;
            if (count + 1 == parts.length) parts = resized(parts, 2 * parts.length);
            parts[count++] = text.substring(start, matcher.start());
            start = matcher.end();
        }
        if (count == 0) return new String[] {text};
        parts[count++] = text.substring(start);
        while (limit == 0 && count > 0 && parts[count - 1].isEmpty()) count--;
        return resized(parts, count);
    }

    /** Whether it has an anchor or a word boundary, whose result depends on how much a scanner has buffered. */
    Pattern forScanner() {
        return looksAhead() ? refusedInScanner() : forDelimiter();
    }

    /** As a delimiter, `\\A` is the usual way to read all the input as one token. */
    Pattern forDelimiter() { return looksBack() && !regex.equals("\\A") ? refusedInScanner() : this; }

    private Pattern refusedInScanner() {
        throw System.unsupported("In a `Scanner`, the anchors of `" + regex + "` are not supported here.");
    }

    private static String[] resized(String[] parts, int length) {
        String[] copy = new String[length];
        System.arraycopy(parts, 0, copy, 0, Math.min(length, parts.length));
        return copy;
    }

    /** Returns a description of the syntax error, or null if there is none. */
    private native String parse(String regex, int flags);
    private native boolean looksBack();
    private native boolean looksAhead();
    native int groupCount();
    /** Negative if no group has the name. */
    native int groupNumber(String name);
}
