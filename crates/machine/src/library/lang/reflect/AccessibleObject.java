package java.lang.reflect;

import java.lang.annotation.Annotation;
import java.util.List;

public class AccessibleObject implements AnnotatedElement {
    final int entry;
    private boolean skipsChecks;
    /** The last class that was allowed to use it. */
    private String allowed;

    AccessibleObject(int entry) { this.entry = entry; }

    public void setAccessible(boolean skipsChecks) { this.skipsChecks = skipsChecks; }
    public boolean isAccessible() { return skipsChecks; }
    public final boolean trySetAccessible() { return skipsChecks = true; }
    public <T extends Annotation> T getAnnotation(Class<T> type) { return Mirror.annotation(entry, type); }
    public Annotation[] getAnnotations() { return getDeclaredAnnotations(); }
    public Annotation[] getDeclaredAnnotations() { return Mirror.annotations(entry); }
    public boolean equals(Object other) { return other instanceof AccessibleObject member && entry == member.entry; }

    /** Throws unless the class that is running may use this member. */
    void checkAccess() throws IllegalAccessException {
        if (skipsChecks || allowed != null && allowed.equals(Mirror.caller())) return;
        Class<?> owner = Mirror.type(entry), caller = Mirror.find(Mirror.caller());
        int modifiers = Mirror.modifiers(entry);
        boolean isNeighbour = caller.getPackageName().equals(owner.getPackageName());
        boolean isOpen =
                Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers) && owner.isAssignableFrom(caller);
        boolean isAllowed = Modifier.isPrivate(modifiers)
                ? outermost(caller).equals(outermost(owner))
                : isNeighbour || isOpen && (owner.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
        if (isAllowed) {
            allowed = caller.getName();
            return;
        }
        String words = Modifier.toString(modifiers);
        throw new IllegalAccessException(caller + " cannot access a member of " + owner
                + ((modifiers & 7) == 0 ? " with package access" : " with modifiers \"" + words + "\""));
    }

    private static String outermost(Class<?> type) { return type.getName().split("\\$")[0]; }

    /** Converts a value to the exact class that a variable of this type needs. Returns this object if that fails. */
    Object converted(Object value, Class<?> type) {
        if (value instanceof Integer && type == int.class || value instanceof Double && type == double.class) {
            return value;
        }
        if (!type.isPrimitive()) return value == null || type.isInstance(value) ? value : this;
        if (type == boolean.class || value instanceof Boolean) {
            return type == boolean.class && value instanceof Boolean ? value : this;
        }
        if (type == char.class) return value instanceof Character ? value : this;
        if (value instanceof Character c) value = Integer.valueOf(c);
        List<Class<?>> boxes =
                List.<Class<?>>of(Byte.class, Short.class, Integer.class, Long.class, Float.class, Double.class);
        int given = value == null ? -1 : boxes.indexOf(value.getClass());
        int wanted = List.<Class<?>>of(byte.class, short.class, int.class, long.class, float.class, double.class)
                             .indexOf(type);
        if (given < 0 || given > wanted) return this;
        Number number = (Number) value;
        return switch (wanted) {
            case 0 -> value;
            case 1 -> (Object) number.shortValue();
            case 2 -> (Object) number.intValue();
            case 3 -> (Object) number.longValue();
            case 4 -> (Object) number.floatValue();
            default -> (Object) number.doubleValue();
        };
    }

    static String prefixed(int modifiers) { return modifiers == 0 ? "" : Modifier.toString(modifiers) + " "; }
}
