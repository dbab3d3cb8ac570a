package java.util;

import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Pipe;
import java.util.stream.Stream;

/** The overloads for each kind of array call one private method that takes any array. */
public final class Arrays {
    private Arrays() {}

    public static void sort(int[] a) { sortPrimitives(a, 0, a.length); }
    public static void sort(long[] a) { sortPrimitives(a, 0, a.length); }
    public static void sort(double[] a) { sortPrimitives(a, 0, a.length); }
    public static void sort(float[] a) { sortPrimitives(a, 0, a.length); }
    public static void sort(char[] a) { sortPrimitives(a, 0, a.length); }
    public static void sort(short[] a) { sortPrimitives(a, 0, a.length); }
    public static void sort(byte[] a) { sortPrimitives(a, 0, a.length); }

    public static void sort(int[] a, int from, int to) { sortPrimitives(a, start(a, from, to), to); }
    public static void sort(long[] a, int from, int to) { sortPrimitives(a, start(a, from, to), to); }
    public static void sort(double[] a, int from, int to) { sortPrimitives(a, start(a, from, to), to); }
    public static void sort(float[] a, int from, int to) { sortPrimitives(a, start(a, from, to), to); }
    public static void sort(char[] a, int from, int to) { sortPrimitives(a, start(a, from, to), to); }
    public static void sort(short[] a, int from, int to) { sortPrimitives(a, start(a, from, to), to); }
    public static void sort(byte[] a, int from, int to) { sortPrimitives(a, start(a, from, to), to); }

    public static void sort(Object[] a) { Sorter.sort(a, 0, a.length, null); }
    public static void sort(Object[] a, int from, int to) { Sorter.sort(a, start(a, from, to), to, null); }
    public static <T> void sort(T[] a, Comparator<? super T> order) { Sorter.sort(a, 0, a.length, order); }

    public static <T> void sort(T[] a, int from, int to, Comparator<? super T> order) {
        Sorter.sort(a, start(a, from, to), to, order);
    }

    public static int binarySearch(int[] a, int key) { return searchInts(a, 0, a.length, key); }
    public static int binarySearch(long[] a, long key) { return searchLongs(a, 0, a.length, key); }
    public static int binarySearch(double[] a, double key) { return search(a, 0, a.length, key, null); }
    public static int binarySearch(float[] a, float key) { return search(a, 0, a.length, key, null); }
    public static int binarySearch(char[] a, char key) { return searchChars(a, 0, a.length, key); }
    public static int binarySearch(short[] a, short key) { return search(a, 0, a.length, key, null); }
    public static int binarySearch(byte[] a, byte key) { return search(a, 0, a.length, key, null); }
    public static int binarySearch(Object[] a, Object key) { return search(a, 0, a.length, key, null); }

    public static <T> int binarySearch(T[] a, T key, Comparator<? super T> order) {
        return search(a, 0, a.length, key, order);
    }

    public static int binarySearch(int[] a, int from, int to, int key) {
        return searchInts(a, start(a, from, to), to, key);
    }

    public static int binarySearch(long[] a, int from, int to, long key) {
        return searchLongs(a, start(a, from, to), to, key);
    }

    public static int binarySearch(double[] a, int from, int to, double key) {
        return search(a, from, to, key, null);
    }

    public static int binarySearch(float[] a, int from, int to, float key) {
        return search(a, from, to, key, null);
    }

    public static int binarySearch(char[] a, int from, int to, char key) {
        return searchChars(a, start(a, from, to), to, key);
    }

    public static int binarySearch(short[] a, int from, int to, short key) {
        return search(a, from, to, key, null);
    }

    public static int binarySearch(byte[] a, int from, int to, byte key) {
        return search(a, from, to, key, null);
    }

    public static int binarySearch(Object[] a, int from, int to, Object key) {
        return search(a, from, to, key, null);
    }

    public static <T> int binarySearch(T[] a, int from, int to, T key, Comparator<? super T> order) {
        return search(a, from, to, key, order);
    }

    public static void fill(int[] a, int value) { fill(a, 0, a.length, value); }
    public static void fill(long[] a, long value) { fill(a, 0, a.length, value); }
    public static void fill(double[] a, double value) { fill(a, 0, a.length, value); }
    public static void fill(float[] a, float value) { fill(a, 0, a.length, value); }
    public static void fill(char[] a, char value) { fill(a, 0, a.length, value); }
    public static void fill(short[] a, short value) { fill(a, 0, a.length, value); }
    public static void fill(byte[] a, byte value) { fill(a, 0, a.length, value); }
    public static void fill(boolean[] a, boolean value) { fill(a, 0, a.length, value); }
    public static void fill(Object[] a, Object value) { fill(a, 0, a.length, value); }

    public static void fill(int[] a, int from, int to, int value) {
        if (start(a, from, to) < to) a[from] = value;
        spread(a, from, to);
    }

    public static void fill(long[] a, int from, int to, long value) {
        if (start(a, from, to) < to) a[from] = value;
        spread(a, from, to);
    }

    public static void fill(double[] a, int from, int to, double value) {
        if (start(a, from, to) < to) a[from] = value;
        spread(a, from, to);
    }

    public static void fill(float[] a, int from, int to, float value) {
        if (start(a, from, to) < to) a[from] = value;
        spread(a, from, to);
    }

    public static void fill(char[] a, int from, int to, char value) {
        if (start(a, from, to) < to) a[from] = value;
        spread(a, from, to);
    }

    public static void fill(short[] a, int from, int to, short value) {
        if (start(a, from, to) < to) a[from] = value;
        spread(a, from, to);
    }

    public static void fill(byte[] a, int from, int to, byte value) {
        if (start(a, from, to) < to) a[from] = value;
        spread(a, from, to);
    }

    public static void fill(boolean[] a, int from, int to, boolean value) {
        if (start(a, from, to) < to) a[from] = value;
        spread(a, from, to);
    }

    public static void fill(Object[] a, int from, int to, Object value) {
        if (start(a, from, to) < to) a[from] = value;
        spread(a, from, to);
    }

    public static void setAll(int[] a, IntUnaryOperator generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < a.length; i++) a[i] = generator.applyAsInt(i);
    }

    public static void setAll(long[] a, IntToLongFunction generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < a.length; i++) a[i] = generator.applyAsLong(i);
    }

    public static void setAll(double[] a, IntToDoubleFunction generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < a.length; i++) a[i] = generator.applyAsDouble(i);
    }

    public static <T> void setAll(T[] a, IntFunction<? extends T> generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < a.length; i++) a[i] = generator.apply(i);
    }

    public static int[] copyOf(int[] a, int length) { return copy(a, 0, new int[length]); }
    public static long[] copyOf(long[] a, int length) { return copy(a, 0, new long[length]); }
    public static double[] copyOf(double[] a, int length) { return copy(a, 0, new double[length]); }
    public static float[] copyOf(float[] a, int length) { return copy(a, 0, new float[length]); }
    public static char[] copyOf(char[] a, int length) { return copy(a, 0, new char[length]); }
    public static short[] copyOf(short[] a, int length) { return copy(a, 0, new short[length]); }
    public static byte[] copyOf(byte[] a, int length) { return copy(a, 0, new byte[length]); }
    public static boolean[] copyOf(boolean[] a, int length) { return copy(a, 0, new boolean[length]); }

    public static <T> T[] copyOf(T[] a, int length) { return copy(a, 0, newArray(a, length)); }

    public static int[] copyOfRange(int[] a, int from, int to) {
        return copy(a, from, new int[span(from, to)]);
    }

    public static long[] copyOfRange(long[] a, int from, int to) {
        return copy(a, from, new long[span(from, to)]);
    }

    public static double[] copyOfRange(double[] a, int from, int to) {
        return copy(a, from, new double[span(from, to)]);
    }

    public static float[] copyOfRange(float[] a, int from, int to) {
        return copy(a, from, new float[span(from, to)]);
    }

    public static char[] copyOfRange(char[] a, int from, int to) {
        return copy(a, from, new char[span(from, to)]);
    }

    public static short[] copyOfRange(short[] a, int from, int to) {
        return copy(a, from, new short[span(from, to)]);
    }

    public static byte[] copyOfRange(byte[] a, int from, int to) {
        return copy(a, from, new byte[span(from, to)]);
    }

    public static boolean[] copyOfRange(boolean[] a, int from, int to) {
        return copy(a, from, new boolean[span(from, to)]);
    }

    public static <T> T[] copyOfRange(T[] a, int from, int to) {
        return copy(a, from, newArray(a, span(from, to)));
    }

    public static boolean equals(int[] a, int[] b) { return equal(a, b, false); }
    public static boolean equals(long[] a, long[] b) { return equal(a, b, false); }
    public static boolean equals(double[] a, double[] b) { return equal(a, b, false); }
    public static boolean equals(float[] a, float[] b) { return equal(a, b, false); }
    public static boolean equals(char[] a, char[] b) { return equal(a, b, false); }
    public static boolean equals(short[] a, short[] b) { return equal(a, b, false); }
    public static boolean equals(byte[] a, byte[] b) { return equal(a, b, false); }
    public static boolean equals(boolean[] a, boolean[] b) { return equal(a, b, false); }
    public static boolean equals(Object[] a, Object[] b) { return equal(a, b, false); }

    public static boolean deepEquals(Object[] a, Object[] b) { return equal(a, b, true); }

    public static int hashCode(int[] a) { return hash(a, false); }
    public static int hashCode(long[] a) { return hash(a, false); }
    public static int hashCode(double[] a) { return hash(a, false); }
    public static int hashCode(float[] a) { return hash(a, false); }
    public static int hashCode(char[] a) { return hash(a, false); }
    public static int hashCode(short[] a) { return hash(a, false); }
    public static int hashCode(byte[] a) { return hash(a, false); }
    public static int hashCode(boolean[] a) { return hash(a, false); }
    public static int hashCode(Object[] a) { return hash(a, false); }

    public static int deepHashCode(Object[] a) { return hash(a, true); }

    public static String toString(int[] a) { return text(a, null); }
    public static String toString(long[] a) { return text(a, null); }
    public static String toString(double[] a) { return text(a, null); }
    public static String toString(float[] a) { return text(a, null); }
    public static String toString(char[] a) { return text(a, null); }
    public static String toString(short[] a) { return text(a, null); }
    public static String toString(byte[] a) { return text(a, null); }
    public static String toString(boolean[] a) { return text(a, null); }
    public static String toString(Object[] a) { return text(a, null); }

    public static String deepToString(Object[] a) { return text(a, new ArrayList<Object>()); }

    public static <T> List<T> asList(T... a) { return new ArrayView<T>(Objects.requireNonNull(a)); }

    public static <T> Stream<T> stream(T[] a) { return stream(a, 0, a.length); }
    public static IntStream stream(int[] a) { return stream(a, 0, a.length); }
    public static LongStream stream(long[] a) { return stream(a, 0, a.length); }
    public static DoubleStream stream(double[] a) { return stream(a, 0, a.length); }

    public static <T> Stream<T> stream(T[] a, int from, int to) { return items(a, from, to); }

    public static IntStream stream(int[] a, int from, int to) {
        if (from > to) throw new ArrayIndexOutOfBoundsException("origin(" + from + ") > fence(" + to + ")");
        return IntStream.range(start(a, from, to), to).map(index -> a[index]);
    }

    public static LongStream stream(long[] a, int from, int to) {
        return new Pipe.OfLong(items(a, from, to));
    }

    public static DoubleStream stream(double[] a, int from, int to) {
        return new Pipe.OfDouble(items(a, from, to));
    }

    private static <T> Stream<T> items(Object array, int from, int to) {
        if (from > to) throw new ArrayIndexOutOfBoundsException("origin(" + from + ") > fence(" + to + ")");
        return Pipe.<T>indexed(start(array, from, to), to, false, index -> (T) item(array, (int) index));
    }

    private static native int searchInts(int[] a, int from, int to, int key);
    private static native int searchLongs(long[] a, int from, int to, long key);
    private static native int searchChars(char[] a, int from, int to, char key);
    private static native void sortPrimitives(Object array, int from, int to);

    /** Sorts at least two strings, or boxes of one kind, in their natural order. Returns false for other items. */
    static native boolean sortPlain(Object[] a, int from, int to);

    /** An empty array of the same class. */
    static native <T> T[] newArray(T[] like, int length);

    /** The length of an array, or -1 for any other object. */
    private static int length(Object array) {
        if (array instanceof int[] a) return a.length;
        if (array instanceof Object[] a) return a.length;
        if (array instanceof double[] a) return a.length;
        if (array instanceof char[] a) return a.length;
        if (array instanceof long[] a) return a.length;
        if (array instanceof boolean[] a) return a.length;
        if (array instanceof float[] a) return a.length;
        if (array instanceof short[] a) return a.length;
        return array == null || array instanceof byte[] ? ((byte[]) array).length : -1;
    }

    private static Object item(Object array, int index) {
        if (array instanceof int[] a) return a[index];
        if (array instanceof Object[] a) return a[index];
        if (array instanceof double[] a) return a[index];
        if (array instanceof char[] a) return a[index];
        if (array instanceof long[] a) return a[index];
        if (array instanceof boolean[] a) return a[index];
        if (array instanceof float[] a) return a[index];
        if (array instanceof short[] a) return a[index];
        return ((byte[]) array)[index];
    }

    /** Checks a range, and returns its start. */
    static int start(Object array, int from, int to) {
        int length = length(array);
        if (from > to) throw Bounds.backwards(from, to);
        if (from < 0) throw new ArrayIndexOutOfBoundsException(from);
        if (to > length) throw new ArrayIndexOutOfBoundsException(to);
        return from;
    }

    private static int span(int from, int to) {
        if (to - from < 0) throw new IllegalArgumentException(from + " > " + to);
        return to - from;
    }

    private static <A> A copy(A source, int from, A target) {
        System.arraycopy(source, from, target, 0, Math.min(length(source) - from, length(target)));
        return target;
    }

    /** Repeats a range's first item through the rest of it. */
    private static void spread(Object array, int from, int to) {
        for (int done = 1; done < to - from; done *= 2) {
            System.arraycopy(array, from, array, from + done, Math.min(done, to - from - done));
        }
    }

    private static int search(Object array, int from, int to, Object key, Comparator<?> order) {
        int low = start(array, from, to);
        for (int high = to - 1; low <= high; ) {
            int middle = (low + high) >>> 1;
            int sign = Sorter.compare(order, item(array, middle), key);
            if (sign == 0) return middle;
            if (sign < 0) low = middle + 1;
            else high = middle - 1;
        }
        return -low - 1;
    }

    private static boolean equal(Object a, Object b, boolean deep) {
        if (a == b || a == null || b == null) return a == b;
        int length = length(a);
        if (length != length(b)) return false;
        for (int i = 0; i < length; i++) {
            Object left = item(a, i), right = item(b, i);
            if (!(deep ? equalDeeply(left, right) : Objects.equals(left, right))) return false;
        }
        return true;
    }

    static boolean equalDeeply(Object a, Object b) {
        if (a == b || a == null || b == null) return a == b;
        if (length(a) < 0) return a.equals(b);
        boolean isAlike = a instanceof Object[] ? b instanceof Object[] : a.getClass() == b.getClass();
        return isAlike && equal(a, b, true);
    }

    private static int hash(Object array, boolean deep) {
        if (array == null) return 0;
        int hash = 1;
        for (int i = 0, length = length(array); i < length; i++) {
            Object item = item(array, i);
            boolean isNested = deep && item != null && length(item) >= 0;
            hash = 31 * hash + (isNested ? hash(item, true) : Objects.hashCode(item));
        }
        return hash;
    }

    /** Shows nested arrays too if given `outer`, the arrays that this one is inside. */
    private static String text(Object array, ArrayList<Object> outer) {
        if (array == null) return "null";
        if (outer != null && outer.contains(array)) return "[...]";
        if (outer != null) outer.add(array);
        StringBuilder text = new StringBuilder("[");
        for (int i = 0, length = length(array); i < length; i++) {
            Object item = item(array, i);
            if (i > 0) text.append(", ");
            text.append(outer != null && item != null && length(item) >= 0 ? text(item, outer) : item);
        }
        if (outer != null) outer.remove(outer.size() - 1);
        return text.append(']').toString();
    }
}
