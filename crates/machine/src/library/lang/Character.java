package java.lang;

import java.io.Serializable;

public final class Character implements Serializable, Comparable<Character> {
    public static final Class<Character> TYPE = char.class;
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xffff;
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final int MIN_CODE_POINT = 0;
    public static final int MAX_CODE_POINT = 0x10ffff;
    public static final int SIZE = 16;
    public static final int BYTES = 2;

    private final char value;

    public Character(char value) { this.value = value; }

    public char charValue() { return value; }
    public String toString() { return String.valueOf(value); }
    public int hashCode() { return value; }
    public int compareTo(Character other) { return value - other.value; }
    public boolean equals(Object other) { return other instanceof Character that && value == that.value; }

    public static Character valueOf(char value) { return value; }
    public static String toString(char c) { return String.valueOf(c); }
    public static native String toString(int codePoint);
    public static int hashCode(char c) { return c; }
    public static int compare(char a, char b) { return a - b; }

    public static native boolean isDigit(char c);
    public static native boolean isDigit(int codePoint);
    public static native boolean isLetter(char c);
    public static native boolean isLetter(int codePoint);
    public static native boolean isLetterOrDigit(char c);
    public static native boolean isLetterOrDigit(int codePoint);
    public static native boolean isLowerCase(char c);
    public static native boolean isLowerCase(int codePoint);
    public static native boolean isUpperCase(char c);
    public static native boolean isUpperCase(int codePoint);
    public static native boolean isWhitespace(char c);
    public static native boolean isWhitespace(int codePoint);
    public static native boolean isSpaceChar(char c);
    public static native boolean isSpaceChar(int codePoint);
    public static native boolean isISOControl(char c);
    public static native boolean isISOControl(int codePoint);
    public static native boolean isJavaIdentifierStart(char c);
    public static native boolean isJavaIdentifierStart(int codePoint);
    public static native boolean isJavaIdentifierPart(char c);
    public static native boolean isJavaIdentifierPart(int codePoint);
    public static native boolean isAlphabetic(int codePoint);
    public static boolean isSpace(char c) { return " \t\n\f\r".indexOf(c) >= 0; }

    public static native int toLowerCase(int codePoint);
    public static native int toUpperCase(int codePoint);
    public static char toLowerCase(char c) { return (char) toLowerCase((int) c); }
    public static char toUpperCase(char c) { return (char) toUpperCase((int) c); }

    public static native int digit(int codePoint, int radix);
    public static native int getNumericValue(int codePoint);
    public static int digit(char c, int radix) { return digit((int) c, radix); }
    public static int getNumericValue(char c) { return getNumericValue((int) c); }

    public static char forDigit(int digit, int radix) {
        if (radix < MIN_RADIX || radix > MAX_RADIX || digit < 0 || digit >= radix) return 0;
        return "0123456789abcdefghijklmnopqrstuvwxyz".charAt(digit);
    }

    public static boolean isHighSurrogate(char c) { return c >= 0xd800 && c < 0xdc00; }
    public static boolean isLowSurrogate(char c) { return c >= 0xdc00 && c < 0xe000; }
    public static boolean isSurrogate(char c) { return c >= 0xd800 && c < 0xe000; }
    public static boolean isValidCodePoint(int value) { return value >= 0 && value <= MAX_CODE_POINT; }
    public static int charCount(int codePoint) { return codePoint > MAX_VALUE ? 2 : 1; }
    public static char[] toChars(int codePoint) { return toString(codePoint).toCharArray(); }
}
