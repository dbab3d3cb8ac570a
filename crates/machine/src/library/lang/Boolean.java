package java.lang;

import java.io.Serializable;

public final class Boolean implements Serializable, Comparable<Boolean> {
    public static final Class<Boolean> TYPE = boolean.class;
    public static final Boolean TRUE = true;
    public static final Boolean FALSE = false;

    private final boolean value;

    public Boolean(boolean value) { this.value = value; }
    public Boolean(String text) { value = parseBoolean(text); }

    public boolean booleanValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Boolean other) { return compare(value, other.value); }
    public boolean equals(Object other) { return other instanceof Boolean that && value == that.value; }

    public static Boolean valueOf(boolean value) { return value; }
    public static Boolean valueOf(String text) { return parseBoolean(text); }
    public static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }
    public static String toString(boolean value) { return value ? "true" : "false"; }
    public static int hashCode(boolean value) { return value ? 1231 : 1237; }
    public static int compare(boolean a, boolean b) { return a == b ? 0 : a ? 1 : -1; }
    public static boolean logicalAnd(boolean a, boolean b) { return a && b; }
    public static boolean logicalOr(boolean a, boolean b) { return a || b; }
    public static boolean logicalXor(boolean a, boolean b) { return a != b; }
}
