package java.lang;

public final class Long extends Number implements Comparable<Long> {
    public static final Class<Long> TYPE = long.class;
    public static final long MIN_VALUE = -9223372036854775808L;
    public static final long MAX_VALUE = 9223372036854775807L;
    public static final int SIZE = 64;
    public static final int BYTES = 8;

    private final long value;

    public Long(long value) { this.value = value; }
    public Long(String text) throws NumberFormatException { value = parseLong(text); }

    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Long other) { return compare(value, other.value); }

    public boolean equals(Object other) {
        return other instanceof Long that && value == that.value;
    }

    public static Long valueOf(long value) { return value; }
    public static Long valueOf(String text) throws NumberFormatException { return parseLong(text); }

    public static Long valueOf(String text, int radix) throws NumberFormatException {
        return parseLong(text, radix);
    }

    public static long parseLong(String text) throws NumberFormatException { return parseLong(text, 10); }
    public static native long parseLong(String text, int radix) throws NumberFormatException;

    public static native String toString(long value);
    public static native String toString(long value, int radix);
    public static String toBinaryString(long value) { return toUnsignedString(value, 2); }
    public static String toOctalString(long value) { return toUnsignedString(value, 8); }
    public static String toHexString(long value) { return toUnsignedString(value, 16); }
    public static String toUnsignedString(long value) { return toUnsignedString(value, 10); }
    public static native String toUnsignedString(long value, int radix);

    public static int hashCode(long value) { return (int) (value ^ value >>> 32); }
    public static int compare(long a, long b) { return a < b ? -1 : a > b ? 1 : 0; }
    public static int compareUnsigned(long a, long b) { return compare(a ^ MIN_VALUE, b ^ MIN_VALUE); }
    public static int signum(long value) { return compare(value, 0); }
    public static long sum(long a, long b) { return a + b; }
    public static long max(long a, long b) { return a > b ? a : b; }
    public static long min(long a, long b) { return a < b ? a : b; }

    public static native int bitCount(long value);
    public static native int numberOfLeadingZeros(long value);
    public static native int numberOfTrailingZeros(long value);
    public static native long reverse(long value);
    public static native long reverseBytes(long value);
    public static long highestOneBit(long value) { return value & MIN_VALUE >>> numberOfLeadingZeros(value); }
    public static long lowestOneBit(long value) { return value & -value; }
    public static long rotateLeft(long value, int bits) { return value << bits | value >>> -bits; }
    public static long rotateRight(long value, int bits) { return rotateLeft(value, -bits); }

    public static Long decode(String text) throws NumberFormatException {
        return Long.parseLong(digitsOf(text), radixOf(text));
    }

    static int radixOf(String text) {
        return text.matches("[-+]?(0[xX]|#).*") ? 16 : text.matches("[-+]?0.+") ? 8 : 10;
    }

    /** The text without the prefix that gives its radix. */
    static String digitsOf(String text) {
        if (text.isEmpty()) throw new NumberFormatException("Zero length string");
        String digits = text.replaceFirst("^[-+]?(0[xX]|#|0(?=.))?", "");
        if (digits.startsWith("-") || digits.startsWith("+")) {
            throw new NumberFormatException("Sign character in wrong position");
        }
        return text.startsWith("-") ? "-" + digits : digits;
    }
}
