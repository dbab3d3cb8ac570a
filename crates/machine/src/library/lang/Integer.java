package java.lang;

public final class Integer extends Number implements Comparable<Integer> {
    public static final Class<Integer> TYPE = int.class;
    public static final int MIN_VALUE = -2147483648;
    public static final int MAX_VALUE = 2147483647;
    public static final int SIZE = 32;
    public static final int BYTES = 4;

    private final int value;

    public Integer(int value) { this.value = value; }
    public Integer(String text) throws NumberFormatException { value = parseInt(text); }

    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return value; }
    public int compareTo(Integer other) { return value < other.value ? -1 : value > other.value ? 1 : 0; }

    public boolean equals(Object other) {
        return other instanceof Integer that && value == that.value;
    }

    public static Integer valueOf(int value) { return value; }
    public static Integer valueOf(String text) throws NumberFormatException { return parseInt(text); }

    public static Integer valueOf(String text, int radix) throws NumberFormatException {
        return parseInt(text, radix);
    }

    public static int parseInt(String text) throws NumberFormatException { return parseInt(text, 10); }
    public static native int parseInt(String text, int radix) throws NumberFormatException;

    public static native String toString(int value);
    public static String toString(int value, int radix) { return Long.toString(value, radix); }
    public static String toBinaryString(int value) { return toUnsignedString(value, 2); }
    public static String toOctalString(int value) { return toUnsignedString(value, 8); }
    public static String toHexString(int value) { return toUnsignedString(value, 16); }
    public static String toUnsignedString(int value) { return toUnsignedString(value, 10); }

    public static String toUnsignedString(int value, int radix) {
        return Long.toString(toUnsignedLong(value), radix);
    }

    public static long toUnsignedLong(int value) { return value & 0xffffffffL; }
    public static int hashCode(int value) { return value; }
    public static int compare(int a, int b) { return a < b ? -1 : a > b ? 1 : 0; }
    public static int compareUnsigned(int a, int b) { return compare(a ^ MIN_VALUE, b ^ MIN_VALUE); }
    public static int signum(int value) { return compare(value, 0); }
    public static int sum(int a, int b) { return a + b; }
    public static int max(int a, int b) { return a > b ? a : b; }
    public static int min(int a, int b) { return a < b ? a : b; }

    public static native int bitCount(int value);
    public static native int numberOfLeadingZeros(int value);
    public static native int numberOfTrailingZeros(int value);
    public static native int reverse(int value);
    public static native int reverseBytes(int value);
    public static int highestOneBit(int value) { return value & MIN_VALUE >>> numberOfLeadingZeros(value); }
    public static int lowestOneBit(int value) { return value & -value; }
    public static int rotateLeft(int value, int bits) { return value << bits | value >>> -bits; }
    public static int rotateRight(int value, int bits) { return rotateLeft(value, -bits); }

    public static Integer decode(String text) throws NumberFormatException {
        return parseInt(Long.digitsOf(text), Long.radixOf(text));
    }
}
