package java.lang.reflect;

public final class Field extends AccessibleObject implements Member {
    Field(int entry) { super(entry); }

    public String getName() { return Mirror.name(entry); }
    public Class<?> getDeclaringClass() { return Mirror.type(entry); }
    public int getModifiers() { return Mirror.modifiers(entry); }
    public boolean isSynthetic() { return false; }
    public boolean isEnumConstant() { return (getModifiers() & 0x4000) != 0; }
    public Class<?> getType() { return Mirror.classes(entry, Mirror.RESULT)[0]; }
    public Type getGenericType() { return Mirror.types(entry, Mirror.RESULT)[0]; }
    public int hashCode() { return getDeclaringClass().getName().hashCode() ^ getName().hashCode(); }
    public String toString() { return described(getType()); }
    public String toGenericString() { return described(getGenericType()); }

    public Object get(Object object) throws IllegalArgumentException, IllegalAccessException {
        check(object, "get");
        return Mirror.call(entry, object, null);
    }

    public void set(Object object, Object value) throws IllegalArgumentException, IllegalAccessException {
        check(object, "set");
        boolean isFixed = !isAccessible() || Modifier.isStatic(getModifiers()) || getDeclaringClass().isRecord();
        if (Modifier.isFinal(getModifiers()) && isFixed) {
            throw new IllegalAccessException(refusal("set", " to ", value));
        }
        Object exact = converted(value, getType());
        if (exact == this) throw new IllegalArgumentException(refusal("set", " to ", value));
        Mirror.call(entry, object, new Object[] {exact});
    }

    public boolean getBoolean(Object object) throws IllegalArgumentException, IllegalAccessException {
        return (Boolean) getAs(object, boolean.class);
    }
    public char getChar(Object object) throws IllegalArgumentException, IllegalAccessException {
        return (Character) getAs(object, char.class);
    }
    public int getInt(Object object) throws IllegalArgumentException, IllegalAccessException {
        return (Integer) getAs(object, int.class);
    }
    public long getLong(Object object) throws IllegalArgumentException, IllegalAccessException {
        return (Long) getAs(object, long.class);
    }
    public float getFloat(Object object) throws IllegalArgumentException, IllegalAccessException {
        return (Float) getAs(object, float.class);
    }
    public double getDouble(Object object) throws IllegalArgumentException, IllegalAccessException {
        return (Double) getAs(object, double.class);
    }
    public void setBoolean(Object object, boolean value) throws IllegalArgumentException, IllegalAccessException {
        set(object, value);
    }
    public void setChar(Object object, char value) throws IllegalArgumentException, IllegalAccessException {
        set(object, value);
    }
    public void setInt(Object object, int value) throws IllegalArgumentException, IllegalAccessException {
        set(object, value);
    }
    public void setLong(Object object, long value) throws IllegalArgumentException, IllegalAccessException {
        set(object, value);
    }
    public void setFloat(Object object, float value) throws IllegalArgumentException, IllegalAccessException {
        set(object, value);
    }
    public void setDouble(Object object, double value) throws IllegalArgumentException, IllegalAccessException {
        set(object, value);
    }

    private Object getAs(Object object, Class<?> type) throws IllegalAccessException {
        Object value = getType().isPrimitive() ? converted(get(object), type) : this;
        if (value != this) return value;
        throw new IllegalArgumentException("Attempt to get " + getType().getName() + " field \"" + fullName()
                + "\" with illegal data type conversion to " + type);
    }

    private void check(Object object, String verb) throws IllegalAccessException {
        if (Modifier.isStatic(getModifiers())) {
            checkAccess();
            return;
        }
        object.getClass();
        checkAccess();
        if (!getDeclaringClass().isInstance(object)) {
            throw new IllegalArgumentException(refusal(verb, verb.equals("get") ? " on " : " to ", object));
        }
    }

    private String refusal(String verb, String link, Object value) {
        return "Can not " + verb + " " + prefixed(getModifiers() & (Modifier.STATIC | Modifier.FINAL))
                + getType().getName() + " field " + fullName() + link
                + (value == null ? "null value" : value.getClass().getName());
    }

    private String fullName() { return getDeclaringClass().getName() + "." + getName(); }
    private String described(Type type) {
        return prefixed(getModifiers() & 0xff) + type.getTypeName() + " " + fullName();
    }
}
