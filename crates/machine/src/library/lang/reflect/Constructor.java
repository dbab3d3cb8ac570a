package java.lang.reflect;

public final class Constructor<T> extends Executable {
    Constructor(int entry) { super(entry); }

    public String getName() { return getDeclaringClass().getName(); }
    public Class<T> getDeclaringClass() { return (Class<T>) Mirror.type(entry); }
    public int hashCode() { return getName().hashCode(); }

    public T newInstance(Object... arguments)
            throws InstantiationException, IllegalAccessException, IllegalArgumentException, InvocationTargetException {
        checkAccess();
        if (getDeclaringClass().isEnum()) throw new IllegalArgumentException("Cannot reflectively create enum objects");
        if (Modifier.isAbstract(getDeclaringClass().getModifiers())) throw new InstantiationException();
        return (T) call(null, arguments);
    }

    String title(boolean isGeneric) { return getName(); }
}
