package java.lang;

public final class Byte extends Number implements Comparable<Byte> {
    public static final Class<Byte> TYPE = byte.class;
    public static final byte MIN_VALUE = -128;
    public static final byte MAX_VALUE = 127;
    public static final int SIZE = 8;
    public static final int BYTES = 1;

    private final byte value;

    public Byte(byte value) { this.value = value; }
    public Byte(String text) throws NumberFormatException { value = parseByte(text); }

    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return value; }
    public int compareTo(Byte other) { return compare(value, other.value); }

    public boolean equals(Object other) {
        return other instanceof Byte that && value == that.value;
    }

    public static Byte valueOf(byte value) { return value; }
    public static Byte valueOf(String text) throws NumberFormatException { return parseByte(text); }

    public static Byte valueOf(String text, int radix) throws NumberFormatException {
        return parseByte(text, radix);
    }

    public static byte parseByte(String text) throws NumberFormatException { return parseByte(text, 10); }
    public static native byte parseByte(String text, int radix) throws NumberFormatException;
    public static String toString(byte value) { return Integer.toString(value); }
    public static int hashCode(byte value) { return value; }
    public static int compare(byte a, byte b) { return a - b; }
    public static int toUnsignedInt(byte value) { return value & 0xff; }
}
