package java.lang;

import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.Formatting;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

public final class String implements Serializable, Comparable<String>, CharSequence {
    public static final Comparator<String> CASE_INSENSITIVE_ORDER = (a, b) -> a.compareToIgnoreCase(b);

    public String() { init(""); }
    public String(String text) { init(text); }
    public String(StringBuilder text) { init(text.toString()); }
    public String(StringBuffer text) { init(text.toString()); }
    public String(char[] chars) { init(valueOf(chars)); }
    public String(char[] chars, int offset, int count) { init(valueOf(chars, offset, count)); }

    public String(int[] codePoints, int offset, int count) {
        init(fromCodePoints(codePoints, offset, count));
    }

    public String(byte[] bytes) { this(bytes, 0, bytes.length); }
    public String(byte[] bytes, int offset, int count) { init(fromBytes(bytes, offset, count)); }

    public String(byte[] bytes, Charset charset) { this(bytes, 0, bytes.length, charset); }
    public String(byte[] bytes, String charset) throws UnsupportedEncodingException {
        this(bytes, Charset.forName(charset));
    }

    public String(byte[] bytes, int offset, int count, String charset) throws UnsupportedEncodingException {
        this(bytes, offset, count, Charset.forName(charset));
    }

    public String(byte[] bytes, int offset, int count, Charset charset) {
        String asUtf8 = fromBytes(bytes, offset, count);
        init(charset == Charset.UTF_8 ? asUtf8 : charset.decode(bytes, offset, offset + count));
    }

    // Private, so that a call is reported as not supported.
    private String(byte[] bytes, int highByte) {}
    private String(byte[] bytes, int highByte, int offset, int count) {}

    public native int length();
    public native char charAt(int index);
    public native int codePointAt(int index);
    public native int codePointCount(int start, int end);
    public native char[] toCharArray();
    public native void getChars(int start, int end, char[] to, int toIndex);
    public native byte[] getBytes();
    public byte[] getBytes(Charset charset) { return charset.encode(this); }
    public byte[] getBytes(String charset) throws UnsupportedEncodingException {
        return getBytes(Charset.forName(charset));
    }
    public native String intern();
    public boolean isEmpty() { return length() == 0; }
    public boolean isBlank() { return strip().isEmpty(); }
    public String toString() { return this; }

    public native boolean equals(Object other);
    public native int hashCode();
    public native int compareTo(String other);
    public native int compareToIgnoreCase(String other);
    public boolean contentEquals(CharSequence other) { return equals(other.toString()); }
    public boolean contentEquals(StringBuffer other) { return equals(other.toString()); }

    public boolean equalsIgnoreCase(String other) {
        return other != null && length() == other.length() && compareToIgnoreCase(other) == 0;
    }

    public native boolean regionMatches(boolean ignoresCase, int at, String other, int otherAt, int count);

    public boolean regionMatches(int at, String other, int otherAt, int count) {
        return regionMatches(false, at, other, otherAt, count);
    }

    public boolean startsWith(String part) { return startsWith(part, 0); }

    public boolean startsWith(String part, int at) {
        return regionMatches(false, at, part, 0, part.length());
    }

    public boolean endsWith(String part) { return startsWith(part, length() - part.length()); }
    public boolean contains(CharSequence part) { return indexOf(part.toString(), 0) >= 0; }

    public int indexOf(int c) { return indexOf(c, 0); }
    public native int indexOf(int c, int from);
    public int indexOf(int c, int start, int end) { return shifted(substring(start, end).indexOf(c), start); }
    public int indexOf(String part) { return indexOf(part, 0); }
    public native int indexOf(String part, int from);

    public int indexOf(String part, int start, int end) {
        return shifted(substring(start, end).indexOf(part), start);
    }

    public int lastIndexOf(int c) { return lastIndexOf(c, length()); }
    public native int lastIndexOf(int c, int from);
    public int lastIndexOf(String part) { return lastIndexOf(part, length()); }
    public native int lastIndexOf(String part, int from);

    public String substring(int start) { return substring(start, length()); }
    public native String substring(int start, int end);
    public CharSequence subSequence(int start, int end) { return substring(start, end); }
    public native String trim();
    public native String stripLeading();
    public native String stripTrailing();
    public String strip() { return isEmpty() ? "" : stripLeading().stripTrailing(); }

    public String concat(String more) { return more.isEmpty() ? this : this + more; }
    public String repeat(int count) { return count == 1 ? this : count == 0 ? "" : repeated(count); }
    public native String toLowerCase();
    public native String toUpperCase();
    public String toLowerCase(Locale locale) { return checked(locale).toLowerCase(); }
    public String toUpperCase(Locale locale) { return checked(locale).toUpperCase(); }
    public native String replace(char old, char replacement);

    public String replace(CharSequence old, CharSequence replacement) {
        return replaceText(old.toString(), replacement.toString());
    }

    public boolean matches(String regex) { return Pattern.matches(regex, this); }
    public String[] split(String regex) { return split(regex, 0); }
    public String[] split(String regex, int limit) { return Pattern.compile(regex).split(this, limit); }

    public String replaceAll(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceAll(replacement);
    }

    public String replaceFirst(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceFirst(replacement);
    }

    public Stream<String> lines() { return Stream.of(toLines()); }
    public <R> R transform(Function<? super String, ? extends R> function) { return function.apply(this); }

    public String indent(int spaces) {
        StringBuilder result = new StringBuilder();
        for (String line : toLines()) {
            int present = line.length() - line.stripLeading().length();
            if (spaces >= 0) result.append(" ".repeat(spaces)).append(line);
            else result.append(line.substring(spaces < -present ? present : -spaces));
            result.append('\n');
        }
        return result.toString();
    }

    public String formatted(Object... arguments) { return format(this, arguments); }

    public static String format(Locale locale, String format, Object... values) {
        return format(format, values);
    }

    public static String format(String format, Object... arguments) {
        StringBuilder result = new StringBuilder();
        Formatting.write(result, format, arguments);
        return result.toString();
    }

    public static String join(CharSequence separator, CharSequence... parts) {
        String between = separator.toString();
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < parts.length; i++) result.append(i == 0 ? "" : between).append(parts[i]);
        return new String(result);
    }

    public static String join(CharSequence separator, Iterable<? extends CharSequence> parts) {
        String between = separator.toString();
        String before = "";
        StringBuilder result = new StringBuilder();
        for (CharSequence part : parts) {
            result.append(before).append(part);
            before = between;
        }
        return new String(result);
    }

    public static String valueOf(Object value) { return value == null ? "null" : value.toString(); }
    public static String valueOf(boolean value) { return value ? "true" : "false"; }
    public static native String valueOf(char value);
    public static native String valueOf(int value);
    public static native String valueOf(long value);
    public static native String valueOf(float value);
    public static native String valueOf(double value);
    public static String valueOf(char[] chars) { return valueOf(chars, 0, chars.length); }
    public static native String valueOf(char[] chars, int offset, int count);
    public static String copyValueOf(char[] chars) { return valueOf(chars); }

    public static String copyValueOf(char[] chars, int offset, int count) {
        return valueOf(chars, offset, count);
    }

    private String checked(Locale locale) {
        if (locale == null) throw new NullPointerException();
        return this;
    }

    private native void init(String text);
    private native String repeated(int count);
    private native String replaceText(String old, String replacement);
    private native String[] toLines();
    native int[] toCodePoints();
    private static native String fromBytes(byte[] bytes, int offset, int count);
    private static native String fromCodePoints(int[] codePoints, int offset, int count);
    private static int shifted(int index, int by) { return index < 0 ? index : index + by; }
}
