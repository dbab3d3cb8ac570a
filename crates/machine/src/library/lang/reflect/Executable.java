package java.lang.reflect;

import java.util.StringJoiner;

public abstract sealed class Executable extends AccessibleObject implements Member permits Constructor, Method {
    /** The parameters' types, once it has been called. */
    private Class<?>[] types;

    Executable(int entry) { super(entry); }

    public Class<?> getDeclaringClass() { return Mirror.type(entry); }
    public int getModifiers() { return Mirror.modifiers(entry); }
    public boolean isSynthetic() { return false; }
    public boolean isVarArgs() { return (getModifiers() & 0x80) != 0; }
    public int getParameterCount() { return Mirror.parts(entry, Mirror.PARAMETER).length; }
    public Class<?>[] getParameterTypes() { return Mirror.classes(entry, Mirror.PARAMETER); }
    public Type[] getGenericParameterTypes() { return Mirror.types(entry, Mirror.PARAMETER); }
    public Class<?>[] getExceptionTypes() { return Mirror.classes(entry, Mirror.THROWN); }
    public String toString() { return described(false); }
    public String toGenericString() { return described(true); }

    /** What comes between the modifiers and the parameters. */
    abstract String title(boolean isGeneric);

    Object call(Object receiver, Object[] arguments) throws InvocationTargetException {
        if (types == null) types = getParameterTypes();
        Object[] exact = new Object[arguments == null ? 0 : arguments.length];
        if (exact.length != types.length) {
            throw new IllegalArgumentException(
                    "wrong number of arguments: " + exact.length + " expected: " + types.length);
        }
        for (int i = 0; i < exact.length; i++) {
            exact[i] = converted(arguments[i], types[i]);
            if (exact[i] != this) continue;
            throw arguments[i] == null ? new IllegalArgumentException(new NullPointerException())
                                       : new IllegalArgumentException("argument type mismatch");
        }
        if (receiver == null) getDeclaringClass().initialize();
        try {
            return Mirror.call(entry, receiver, exact);
        } catch (Throwable thrown) {
            throw new InvocationTargetException(thrown);
        }
    }

    private String described(boolean isGeneric) {
        String parameters = list(Mirror.PARAMETER, isGeneric), thrown = list(Mirror.THROWN, isGeneric);
        if (isGeneric && isVarArgs()) parameters = parameters.substring(0, parameters.length() - 2) + "...";
        String variables = isGeneric ? list(Mirror.TYPE_PARAMETER, true) : "";
        return prefixed(getModifiers() & ~0x80)
                + (this instanceof Method method && method.isDefault() ? "default " : "")
                + (variables.isEmpty() ? "" : "<" + variables + "> ") + title(isGeneric) + "(" + parameters + ")"
                + (thrown.isEmpty() ? "" : " throws " + thrown);
    }

    String list(int role, boolean isGeneric) {
        StringJoiner names = new StringJoiner(",");
        for (Type type : isGeneric ? Mirror.types(entry, role) : Mirror.classes(entry, role)) {
            names.add(type.getTypeName());
        }
        return names.toString();
    }
}
