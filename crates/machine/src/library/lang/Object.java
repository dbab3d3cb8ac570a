package java.lang;

public class Object {
    public Object() {}

    public final native Class<?> getClass();

    public native int hashCode();

    public boolean equals(Object other) {
        return this == other;
    }

    protected Object clone() throws CloneNotSupportedException {
        if (!(this instanceof Cloneable)) throw new CloneNotSupportedException(getClass().getName());
        return copy();
    }

    public String toString() {
        return label(hashCode());
    }

    /** Never called, as a JDK need not call it either. */
    protected void finalize() throws Throwable {}

    private native Object copy();

    private native String label(int hash);
}
