package java.util;

import java.util.function.Supplier;

public final class Objects {
    private Objects() {}

    public static boolean equals(Object a, Object b) { return a == b || a != null && a.equals(b); }

    public static boolean deepEquals(Object a, Object b) { return Arrays.equalDeeply(a, b); }

    public static int hashCode(Object value) { return value == null ? 0 : value.hashCode(); }

    public static int hash(Object... values) {
        if (values == null) return 0;
        int hash = 1;
        for (Object value : values) hash = 31 * hash + (value == null ? 0 : value.hashCode());
        return hash;
    }

    public static String toString(Object value) { return String.valueOf(value); }

    public static String toString(Object value, String fallback) {
        return value == null ? fallback : value.toString();
    }

    public static boolean isNull(Object value) { return value == null; }

    public static boolean nonNull(Object value) { return value != null; }

    public static <T> T requireNonNull(T value) {
        if (value == null) throw new NullPointerException();
        return value;
    }

    public static <T> T requireNonNull(T value, String message) {
        if (value == null) throw new NullPointerException(message);
        return value;
    }

    public static <T> T requireNonNull(T value, Supplier<String> message) {
        if (value == null) throw new NullPointerException(message == null ? null : message.get());
        return value;
    }

    public static <T> T requireNonNullElse(T value, T fallback) {
        return value != null ? value : requireNonNull(fallback, "defaultObj");
    }

    public static <T> T requireNonNullElseGet(T value, Supplier<? extends T> fallback) {
        return value != null ? value : requireNonNull(requireNonNull(fallback, "supplier").get(), "supplier.get()");
    }

    public static <T> int compare(T a, T b, Comparator<? super T> order) { return a == b ? 0 : order.compare(a, b); }
    public static int checkIndex(int index, int length) { return Bounds.item(index, length); }

    public static int checkFromIndexSize(int from, int size, int length) {
        if (from >= 0 && size >= 0 && length >= 0 && size <= length - from) return from;
        throw new IndexOutOfBoundsException(
                "Range [" + from + ", " + from + " + " + size + ") out of bounds for length " + length);
    }

    // Private, so that a call is reported as not supported.
    private static long checkIndex(long index, long length) { return 0; }
    private static long checkFromIndexSize(long from, long size, long length) { return 0; }
}
