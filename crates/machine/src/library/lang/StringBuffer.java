package java.lang;

import java.io.Serializable;

public final class StringBuffer extends AbstractStringBuilder
        implements Appendable, Serializable, Comparable<StringBuffer>, CharSequence {
    public StringBuffer() { super("", 16); }
    public StringBuffer(int capacity) { super("", capacity); }
    public StringBuffer(String text) { super(text, 16); }
    public StringBuffer(CharSequence text) { super(text.toString(), 16); }

    public native StringBuffer append(String text);
    public native StringBuffer append(char value);
    public StringBuffer append(boolean value) { return append(String.valueOf(value)); }
    public StringBuffer append(int value) { return append(String.valueOf(value)); }
    public StringBuffer append(long value) { return append(String.valueOf(value)); }
    public StringBuffer append(float value) { return append(String.valueOf(value)); }
    public StringBuffer append(double value) { return append(String.valueOf(value)); }
    public StringBuffer append(char[] value) { return append(String.valueOf(value)); }
    public StringBuffer append(Object value) { return append(String.valueOf(value)); }
    public StringBuffer append(CharSequence value) { return append(String.valueOf(value)); }
    public StringBuffer append(StringBuffer value) { return append(String.valueOf(value)); }
    public StringBuffer appendCodePoint(int codePoint) { return append(Character.toString(codePoint)); }

    public StringBuffer append(CharSequence text, int start, int end) {
        return append(part(text, start, end));
    }

    public StringBuffer append(char[] chars, int offset, int count) {
        return append(part(String.valueOf(chars), offset, offset + count));
    }

    public native StringBuffer insert(int at, String text);
    public StringBuffer insert(int at, boolean value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, char value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, int value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, long value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, float value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, double value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, char[] value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, Object value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, CharSequence value) { return insert(at, String.valueOf(value)); }

    public StringBuffer insert(int at, CharSequence text, int start, int end) {
        return insert(at, part(text, start, end));
    }

    public StringBuffer insert(int at, char[] chars, int offset, int count) {
        return insert(at, String.valueOf(chars).substring(offset, offset + count));
    }

    public StringBuffer repeat(int codePoint, int count) {
        return repeat(Character.toString(codePoint), count);
    }

    public StringBuffer repeat(CharSequence text, int count) {
        return append(String.valueOf(text).repeat(count));
    }

    public StringBuffer delete(int start, int end) { return replace(start, end, ""); }
    public native StringBuffer deleteCharAt(int index);
    public native StringBuffer replace(int start, int end, String text);
    public native StringBuffer reverse();

    public int compareTo(StringBuffer other) { return toString().compareTo(other.toString()); }
}
