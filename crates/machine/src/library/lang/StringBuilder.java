package java.lang;

import java.io.Serializable;

public final class StringBuilder extends AbstractStringBuilder
        implements Appendable, Serializable, Comparable<StringBuilder>, CharSequence {
    public StringBuilder() { super("", 16); }
    public StringBuilder(int capacity) { super("", capacity); }
    public StringBuilder(String text) { super(text, 16); }
    public StringBuilder(CharSequence text) { super(text.toString(), 16); }

    public native StringBuilder append(String text);
    public native StringBuilder append(char value);
    public StringBuilder append(boolean value) { return append(String.valueOf(value)); }
    public StringBuilder append(int value) { return append(String.valueOf(value)); }
    public StringBuilder append(long value) { return append(String.valueOf(value)); }
    public StringBuilder append(float value) { return append(String.valueOf(value)); }
    public StringBuilder append(double value) { return append(String.valueOf(value)); }
    public StringBuilder append(char[] value) { return append(String.valueOf(value)); }
    public StringBuilder append(Object value) { return append(String.valueOf(value)); }
    public StringBuilder append(CharSequence value) { return append(String.valueOf(value)); }
    public StringBuilder append(StringBuffer value) { return append(String.valueOf(value)); }
    public StringBuilder appendCodePoint(int codePoint) { return append(Character.toString(codePoint)); }

    public StringBuilder append(CharSequence text, int start, int end) {
        return append(part(text, start, end));
    }

    public StringBuilder append(char[] chars, int offset, int count) {
        return append(part(String.valueOf(chars), offset, offset + count));
    }

    public native StringBuilder insert(int at, String text);
    public StringBuilder insert(int at, boolean value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, char value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, int value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, long value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, float value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, double value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, char[] value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, Object value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, CharSequence value) { return insert(at, String.valueOf(value)); }

    public StringBuilder insert(int at, CharSequence text, int start, int end) {
        return insert(at, part(text, start, end));
    }

    public StringBuilder insert(int at, char[] chars, int offset, int count) {
        return insert(at, String.valueOf(chars).substring(offset, offset + count));
    }

    public StringBuilder repeat(int codePoint, int count) {
        return repeat(Character.toString(codePoint), count);
    }

    public StringBuilder repeat(CharSequence text, int count) {
        return append(String.valueOf(text).repeat(count));
    }

    public StringBuilder delete(int start, int end) { return replace(start, end, ""); }
    public native StringBuilder deleteCharAt(int index);
    public native StringBuilder replace(int start, int end, String text);
    public native StringBuilder reverse();

    public int compareTo(StringBuilder other) { return toString().compareTo(other.toString()); }
}
