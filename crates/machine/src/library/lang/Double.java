package java.lang;

public final class Double extends Number implements Comparable<Double> {
    public static final Class<Double> TYPE = double.class;
    public static final double POSITIVE_INFINITY = 1.0 / 0.0;
    public static final double NEGATIVE_INFINITY = -1.0 / 0.0;
    public static final double NaN = 0.0 / 0.0;
    public static final double MAX_VALUE = 1.7976931348623157e308;
    public static final double MIN_VALUE = 4.9e-324;
    public static final double MIN_NORMAL = 2.2250738585072014e-308;
    public static final int MAX_EXPONENT = 1023;
    public static final int MIN_EXPONENT = -1022;
    public static final int SIZE = 64;
    public static final int BYTES = 8;

    private final double value;

    public Double(double value) { this.value = value; }
    public Double(String text) throws NumberFormatException { value = parseDouble(text); }

    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public float floatValue() { return (float) value; }
    public double doubleValue() { return value; }
    public boolean isNaN() { return isNaN(value); }
    public boolean isInfinite() { return isInfinite(value); }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Double other) { return compare(value, other.value); }

    public boolean equals(Object other) {
        return other instanceof Double that && compare(value, that.value) == 0;
    }

    public static Double valueOf(double value) { return value; }
    public static Double valueOf(String text) throws NumberFormatException { return parseDouble(text); }
    public static native double parseDouble(String text) throws NumberFormatException;
    public static native String toString(double value);
    public static int hashCode(double value) { return Long.hashCode(doubleToLongBits(value)); }

    public static int compare(double a, double b) {
        return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b));
    }

    public static boolean isNaN(double value) { return value != value; }
    public static boolean isFinite(double value) { return value - value == 0; }
    public static boolean isInfinite(double value) { return value > MAX_VALUE || value < -MAX_VALUE; }
    public static double sum(double a, double b) { return a + b; }
    public static double max(double a, double b) { return Math.max(a, b); }
    public static double min(double a, double b) { return Math.min(a, b); }

    public static native long doubleToLongBits(double value);
    public static native long doubleToRawLongBits(double value);
    public static native double longBitsToDouble(long bits);
}
