package java.lang;

public final class Class<T> implements java.io.Serializable {
    private Class() {}

    public native String getName();

    public native String getSimpleName();

    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName() + "[]" : getName();
    }

    public String getPackageName() {
        if (isArray()) return getComponentType().getPackageName();
        if (isPrimitive()) return "java.lang";
        return getName().substring(0, Math.max(0, getName().lastIndexOf('.')));
    }

    public native boolean isInterface();

    public native boolean isPrimitive();

    public boolean isArray() {
        return getComponentType() != null;
    }

    public boolean isEnum() {
        return (Object) getSuperclass() == Enum.class;
    }

    public boolean isRecord() {
        return (Object) getSuperclass() == Record.class;
    }

    public native Class<? super T> getSuperclass();

    public native Class<?> getComponentType();

    public native boolean isInstance(Object object);

    public native boolean isAssignableFrom(Class<?> other);

    public T cast(Object object) {
        if (object != null && !isInstance(object)) {
            throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
        }
        return (T) object;
    }

    public boolean desiredAssertionStatus() {
        return false;
    }

    public String toString() {
        return (isInterface() ? "interface " : isPrimitive() ? "" : "class ") + getName();
    }
}
