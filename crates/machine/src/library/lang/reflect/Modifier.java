package java.lang.reflect;

import java.util.StringJoiner;

public final class Modifier {
    public static final int PUBLIC = 1, PRIVATE = 2, PROTECTED = 4, STATIC = 8, FINAL = 0x10, SYNCHRONIZED = 0x20;
    public static final int VOLATILE = 0x40, TRANSIENT = 0x80, NATIVE = 0x100, INTERFACE = 0x200, ABSTRACT = 0x400,
                            STRICT = 0x800;

    private Modifier() {}

    public static boolean isPublic(int modifiers) { return (modifiers & PUBLIC) != 0; }
    public static boolean isPrivate(int modifiers) { return (modifiers & PRIVATE) != 0; }
    public static boolean isProtected(int modifiers) { return (modifiers & PROTECTED) != 0; }
    public static boolean isStatic(int modifiers) { return (modifiers & STATIC) != 0; }
    public static boolean isFinal(int modifiers) { return (modifiers & FINAL) != 0; }
    public static boolean isSynchronized(int modifiers) { return (modifiers & SYNCHRONIZED) != 0; }
    public static boolean isVolatile(int modifiers) { return (modifiers & VOLATILE) != 0; }
    public static boolean isTransient(int modifiers) { return (modifiers & TRANSIENT) != 0; }
    public static boolean isNative(int modifiers) { return (modifiers & NATIVE) != 0; }
    public static boolean isInterface(int modifiers) { return (modifiers & INTERFACE) != 0; }
    public static boolean isAbstract(int modifiers) { return (modifiers & ABSTRACT) != 0; }

    public static String toString(int modifiers) {
        int[] bits = {PUBLIC, PROTECTED, PRIVATE, ABSTRACT, STATIC, FINAL, TRANSIENT, VOLATILE, SYNCHRONIZED, NATIVE,
                STRICT, INTERFACE};
        String[] words =
                "public protected private abstract static final transient volatile synchronized native strictfp interface"
                        .split(" ");
        StringJoiner text = new StringJoiner(" ");
        for (int i = 0; i < bits.length; i++) {
            if ((modifiers & bits[i]) != 0) text.add(words[i]);
        }
        return text.toString();
    }
}
