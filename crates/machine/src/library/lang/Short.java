package java.lang;

public final class Short extends Number implements Comparable<Short> {
    public static final Class<Short> TYPE = short.class;
    public static final short MIN_VALUE = -32768;
    public static final short MAX_VALUE = 32767;
    public static final int SIZE = 16;
    public static final int BYTES = 2;

    private final short value;

    public Short(short value) { this.value = value; }
    public Short(String text) throws NumberFormatException { value = parseShort(text); }

    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return value; }
    public int compareTo(Short other) { return compare(value, other.value); }

    public boolean equals(Object other) {
        return other instanceof Short that && value == that.value;
    }

    public static Short valueOf(short value) { return value; }
    public static Short valueOf(String text) throws NumberFormatException { return parseShort(text); }

    public static Short valueOf(String text, int radix) throws NumberFormatException {
        return parseShort(text, radix);
    }

    public static short parseShort(String text) throws NumberFormatException { return parseShort(text, 10); }
    public static native short parseShort(String text, int radix) throws NumberFormatException;
    public static String toString(short value) { return Integer.toString(value); }
    public static int hashCode(short value) { return value; }
    public static int compare(short a, short b) { return a - b; }
    public static int toUnsignedInt(short value) { return value & 0xffff; }
}
