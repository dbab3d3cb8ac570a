package java.lang.reflect;

import java.util.ArrayList;
import java.util.List;

public final class Array {
    private Array() {}

    public static Object newInstance(Class<?> element, int length) throws NegativeArraySizeException {
        Object array = newArray(element, length);
        if (array != null) return array;
        throw System.unsupported("Making an array of `" + element.getName()
                + "` is supported here only if the program names that array type.");
    }

    // Private, so that a call is reported as not supported.
    private static Object newInstance(Class<?> element, int... lengths) { return null; }

    public static int getLength(Object array) throws IllegalArgumentException {
        return switch (array) {
            case Object[] items -> items.length;
            case int[] items -> items.length;
            case long[] items -> items.length;
            case double[] items -> items.length;
            case float[] items -> items.length;
            case char[] items -> items.length;
            case byte[] items -> items.length;
            case short[] items -> items.length;
            case boolean[] items -> items.length;
            default -> throw new IllegalArgumentException("Argument is not an array");
        };
    }

    public static Object get(Object array, int index) throws IllegalArgumentException, ArrayIndexOutOfBoundsException {
        if (index < 0 || index >= getLength(array)) throw new ArrayIndexOutOfBoundsException();
        if (array instanceof int[] items) return items[index];
        if (array instanceof long[] items) return items[index];
        if (array instanceof double[] items) return items[index];
        if (array instanceof float[] items) return items[index];
        if (array instanceof char[] items) return items[index];
        if (array instanceof byte[] items) return items[index];
        if (array instanceof short[] items) return items[index];
        if (array instanceof boolean[] items) return items[index];
        return ((Object[]) array)[index];
    }

    /** The items of any array, with primitives boxed. */
    static List<Object> toList(Object array) {
        ArrayList<Object> items = new ArrayList<Object>();
        for (int i = 0, length = getLength(array); i < length; i++) items.add(get(array, i));
        return items;
    }

    /** Null if the program has no class for such arrays. */
    static native Object newArray(Class<?> element, int length);
}
