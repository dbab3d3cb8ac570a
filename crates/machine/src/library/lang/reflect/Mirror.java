package java.lang.reflect;

import java.lang.annotation.Annotation;

/** The linker's list of the program's declarations. An entry is a class, a member, an annotation or a type. */
final class Mirror {
    // What one entry can be to another.
    static final int FIELD = 1, METHOD = 2, CONSTRUCTOR = 3, ANNOTATION = 4, MEMBER_CLASS = 5, ENCLOSING = 6;
    static final int SUPERCLASS = 7, INTERFACE = 8, RESULT = 9, PARAMETER = 10, THROWN = 11;
    static final int TYPE_PARAMETER = 12, TYPE_ARGUMENT = 13, BRIDGE = 14;

    static Class<?>[] classes(int entry, int role) {
        int[] parts = parts(entry, role);
        Class<?>[] classes = new Class<?>[parts.length];
        for (int i = 0; i < parts.length; i++) classes[i] = type(parts[i]);
        return classes;
    }

    static Type[] types(int entry, int role) {
        int[] parts = parts(entry, role);
        Type[] types = new Type[parts.length];
        for (int i = 0; i < parts.length; i++) {
            int part = parts[i];
            types[i] = name(part).isEmpty() ? type(part)
                    : modifiers(part) == 0  ? new Generic(part)
                                            : new Parameterized(part);
        }
        return types;
    }

    static Annotation[] annotations(int entry) {
        int[] parts = parts(entry, ANNOTATION);
        Annotation[] annotations = new Annotation[parts.length];
        for (int i = 0; i < parts.length; i++) annotations[i] = (Annotation) call(parts[i], null, null);
        return annotations;
    }

    static <A extends Annotation> A annotation(int entry, Class<A> wanted) {
        for (int part : parts(entry, ANNOTATION)) {
            if (type(part) == wanted) return (A) call(part, null, null);
        }
        return null;
    }

    /** Throws a checked exception where none is declared. It has a result only so that callers can write `throw`. */
    static <X extends Throwable> X rethrow(Throwable thrown) throws X { throw (X) thrown; }

    private static class Generic implements Type {
        final int entry;

        Generic(int entry) { this.entry = entry; }

        public boolean equals(Object other) { return other instanceof Generic type && name(entry) == name(type.entry); }
        public int hashCode() { return name(entry).hashCode(); }
        public String toString() { return name(entry); }
    }

    private static final class Parameterized extends Generic implements ParameterizedType {
        Parameterized(int entry) { super(entry); }

        public Type getRawType() { return type(entry); }
        public Type[] getActualTypeArguments() { return types(entry, TYPE_ARGUMENT); }
    }

    /** Calls a method or a constructor, reads or writes a field, or makes an annotation. It checks nothing. */
    static native Object call(int entry, Object receiver, Object[] arguments);

    /**
     * Whether the program has this annotation anywhere. The argument must be a class literal. The linker knows the answer,
     * and leaves out the body of an `if` whose condition it makes false.
     */
    static native boolean isUsed(Class<?> annotation);

    /** The string is interned. */
    static native String name(int entry);
    static native int modifiers(int entry);
    static native Class<?> type(int entry);
    static native int[] parts(int entry, int role);
    /** Negative if reflection cannot look inside the class. */
    static native int entryOf(Class<?> type);
    /** The entries of the classes whose tests are to be run. */
    static native int[] testedClasses();
    /** Makes an object of a concrete class of the program, without running any constructor. */
    static native Object allocate(Class<?> type);
    static native Class<?> find(String name);
    /** The name of the innermost running class that is in the program. */
    static native String caller();
}
