package java.lang.reflect;

public final class Method extends Executable {
    private final Class<?> owner = getDeclaringClass();
    private final boolean needsObject = !Modifier.isStatic(getModifiers());

    Method(int entry) { super(entry); }

    public String getName() { return Mirror.name(entry); }
    public Class<?> getReturnType() { return Mirror.classes(entry, Mirror.RESULT)[0]; }
    public Type getGenericReturnType() { return Mirror.types(entry, Mirror.RESULT)[0]; }
    public boolean isBridge() { return false; }
    public int hashCode() { return getDeclaringClass().getName().hashCode() ^ getName().hashCode(); }

    public boolean isDefault() {
        int kind = getModifiers() & (Modifier.PUBLIC | Modifier.STATIC | Modifier.ABSTRACT);
        return kind == Modifier.PUBLIC && getDeclaringClass().isInterface();
    }

    public Object invoke(Object object, Object... arguments) throws IllegalAccessException, InvocationTargetException {
        if (needsObject && object == null) object.getClass();
        checkAccess();
        if (needsObject && !owner.isInstance(object)) {
            throw new IllegalArgumentException("object of type " + object.getClass().getName()
                    + " is not an instance of " + getDeclaringClass().getName());
        }
        return call(needsObject ? object : null, arguments);
    }

    String title(boolean isGeneric) {
        return list(Mirror.RESULT, isGeneric) + " " + getDeclaringClass().getName() + "." + getName();
    }
}
