package java.lang;

public final class Float extends Number implements Comparable<Float> {
    public static final Class<Float> TYPE = float.class;
    public static final float POSITIVE_INFINITY = 1.0f / 0.0f;
    public static final float NEGATIVE_INFINITY = -1.0f / 0.0f;
    public static final float NaN = 0.0f / 0.0f;
    public static final float MAX_VALUE = 3.4028235e38f;
    public static final float MIN_VALUE = 1.4e-45f;
    public static final float MIN_NORMAL = 1.17549435e-38f;
    public static final int MAX_EXPONENT = 127;
    public static final int MIN_EXPONENT = -126;
    public static final int SIZE = 32;
    public static final int BYTES = 4;

    private final float value;

    public Float(float value) { this.value = value; }
    public Float(double value) { this.value = (float) value; }
    public Float(String text) throws NumberFormatException { value = parseFloat(text); }

    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean isNaN() { return isNaN(value); }
    public boolean isInfinite() { return isInfinite(value); }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Float other) { return compare(value, other.value); }

    public boolean equals(Object other) {
        return other instanceof Float that && compare(value, that.value) == 0;
    }

    public static Float valueOf(float value) { return value; }
    public static Float valueOf(String text) throws NumberFormatException { return parseFloat(text); }
    public static native float parseFloat(String text) throws NumberFormatException;
    public static native String toString(float value);
    public static int hashCode(float value) { return floatToIntBits(value); }

    public static int compare(float a, float b) {
        return a < b ? -1 : a > b ? 1 : Integer.compare(floatToIntBits(a), floatToIntBits(b));
    }

    public static boolean isNaN(float value) { return value != value; }
    public static boolean isFinite(float value) { return value - value == 0; }
    public static boolean isInfinite(float value) { return value > MAX_VALUE || value < -MAX_VALUE; }
    public static float sum(float a, float b) { return a + b; }
    public static float max(float a, float b) { return Math.max(a, b); }
    public static float min(float a, float b) { return Math.min(a, b); }

    public static native int floatToIntBits(float value);
    public static native int floatToRawIntBits(float value);
    public static native float intBitsToFloat(int bits);
}
