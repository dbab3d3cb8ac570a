package java.lang;

import java.io.Serializable;

public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
    // Both are set before the constructor runs.
    private String name;
    private int ordinal;

    protected Enum() {}

    public final String name() { return name; }
    public final int ordinal() { return ordinal; }
    public String toString() { return name; }
    public final boolean equals(Object other) { return this == other; }
    public final int hashCode() { return System.identityHashCode(this); }
    public final int compareTo(E other) { return ordinal - other.ordinal(); }

    protected final Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    protected final void finalize() {}

    /** What each enum's valueOf calls. */
    static <T extends Enum<T>> T find(T[] values, String name, String typeName) {
        if (name == null) throw new NullPointerException("Name is null");
        for (T value : values) {
            if (value.name().equals(name)) return value;
        }
        throw new IllegalArgumentException("No enum constant " + typeName + "." + name);
    }

    public static <T extends Enum<T>> T valueOf(Class<T> type, String name) {
        T[] values = type.getEnumConstants();
        if (values == null) throw new IllegalArgumentException(type.getName() + " is not an enum class");
        return find(values, name, type.getName().replace('$', '.'));
    }

    public final Class<E> getDeclaringClass() {
        return (Class<E>) (getClass().isEnum() ? getClass() : getClass().getSuperclass());
    }
}
