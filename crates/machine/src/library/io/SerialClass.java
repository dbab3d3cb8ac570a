package java.io;

import java.lang.reflect.Mirror;
import java.lang.reflect.Modifier;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;

/** How an object stream describes a class, by the Java Object Serialization Specification. */
final class SerialClass {
    // The byte that starts each item of a stream.
    static final int NULL = 0x70, REFERENCE = 0x71, CLASS = 0x72, OBJECT = 0x73, STRING = 0x74, ARRAY = 0x75;
    static final int BLOCK = 0x77, END = 0x78, RESET = 0x79, LONG_BLOCK = 0x7a, EXCEPTION = 0x7b, ENUM = 0x7e;
    static final int HEADER = 0xaced0005, FIRST_HANDLE = 0x7e0000;
    // The flags of a class.
    static final int WRITES_ITSELF = 1, SERIALIZABLE = 2, IS_ENUM = 0x10;
    // What javac would add to a class's file, as the linker reports it.
    private static final int HAS_STATIC_CODE = 1, HAS_ASSERT = 2, IS_UNKNOWN = 4;

    private static final Class<?>[] PRIMITIVES =
            {boolean.class, byte.class, char.class, short.class, int.class, long.class, float.class, double.class, void.class};
    private static final String CODES = "ZBCSIJFDV";
    /** The library's classes that can be serialized, with the boxes in the order of `CODES`, and their versions. */
    private static final Class<?>[] KNOWN = {Boolean.class, Byte.class, Character.class, Short.class, Integer.class,
            Long.class, Float.class, Double.class, Number.class, ArrayList.class, LinkedList.class, Date.class, HashMap.class};
    private static final long[] VERSIONS = {-3665804199014368530L, -7183698231559129828L, 3786198910865385080L,
            7515723908773894738L, 1360826667806852920L, 4290774380558885855L, -2671257302660747028L,
            -9172774392245257468L, -8742448824652078965L, 8683452581122892189L, 876323262645176354L,
            7523967970034938905L, 362498820763181265L};
    private static final HashMap<String, SerialClass> MADE = new HashMap<String, SerialClass>();

    /** A serialized field. `entry` is negative unless it is one of the program's. */
    static final class Slot {
        final String name, signature;
        final int entry;

        Slot(String name, String signature, int entry) {
            this.name = name;
            this.signature = signature.intern();
            this.entry = entry;
        }

        boolean isPrimitive() { return signature.length() == 1; }
    }

    final Class<?> type;
    final ArrayList<Slot> slots = new ArrayList<Slot>();
    SerialClass parent;
    long version;
    int flags = SERIALIZABLE;
    /** The entries of the class's own `writeObject` and `readObject`, or else negative. */
    int writer = -1, reader = -1;

    SerialClass(Class<?> type) { this.type = type; }

    static SerialClass of(Class<?> type) throws IOException {
        SerialClass made = MADE.get(type.getName());
        if (made != null) return made;
        made = new SerialClass(type);
        Class<?> above = type.getSuperclass();
        if (above != null && Serializable.class.isAssignableFrom(above)) made.parent = of(above);
        if (Enum.class.isAssignableFrom(type)) made.flags |= IS_ENUM;
        else if (type.isArray()) made.version = made.defaultVersion();
        else if (type.isInProgram()) made.describeOwn();
        else made.describeKnown();
        MADE.put(type.getName(), made);
        return made;
    }

    static Error lacking(String what) { throw System.unsupported(what + " in an object stream is not supported here."); }

    private void describeKnown() {
        int index = 0;
        while (index < KNOWN.length && KNOWN[index] != type) index++;
        if (index == KNOWN.length) throw lacking("A `" + type.getName() + "`");
        version = VERSIONS[index];
        if (index < 8) slots.add(new Slot("value", "" + CODES.charAt(index), -1));
        if (index > 8) flags |= WRITES_ITSELF;
        if (type == ArrayList.class) slots.add(new Slot("size", "I", -1));
        if (type == HashMap.class) slots.addAll(List.of(new Slot("loadFactor", "F", -1), new Slot("threshold", "I", -1)));
    }

    private void describeOwn() throws IOException {
        if (parent != null && !parent.type.isInProgram()) throw lacking("A subclass of `" + parent.type.getName() + "`");
        if (type.getEnclosingClass() != null && !Modifier.isStatic(type.getModifiers())) throw lacking("An inner class");
        type.initialize();
        Object declared = type.isRecord() ? 0 : null;
        for (int field : Mirror.parts(type.entry(), Mirror.FIELD)) {
            String name = Mirror.name(field);
            int modifiers = Mirror.modifiers(field);
            if (name.equals("serialPersistentFields")) throw lacking("`" + name + "`");
            if ((modifiers & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) slots.add(new Slot(name, signature(field), field));
            boolean isVersion = name.equals("serialVersionUID") && Modifier.isStatic(modifiers) && Modifier.isFinal(modifiers);
            if (isVersion && "BSIJ".contains(signature(field))) declared = Mirror.call(field, null, null);
        }
        slots.sort((a, b) -> a.isPrimitive() == b.isPrimitive() ? a.name.compareTo(b.name) : a.isPrimitive() ? -1 : 1);
        for (Class<?> owner = type; owner.isInProgram(); owner = owner.getSuperclass()) {
            for (int method : Mirror.parts(owner.entry(), Mirror.METHOD)) findHook(method, owner == type && !type.isRecord());
        }
        if (writer >= 0) flags |= WRITES_ITSELF;
        version = declared != null ? ((Number) declared).longValue() : defaultVersion();
    }

    private void findHook(int method, boolean isOwn) {
        String name = Mirror.name(method);
        if (name.equals("writeReplace") || name.equals("readResolve")) throw lacking("`" + name + "`");
        if (!isOwn || (Mirror.modifiers(method) & (Modifier.PRIVATE | Modifier.STATIC)) != Modifier.PRIVATE) return;
        if (name.equals("writeObject") && descriptor(method).equals("(Ljava.io.ObjectOutputStream;)V")) writer = method;
        if (name.equals("readObject") && descriptor(method).equals("(Ljava.io.ObjectInputStream;)V")) reader = method;
    }

    private static String signature(Class<?> type) {
        for (int i = 0; i < PRIMITIVES.length; i++) {
            if (PRIMITIVES[i] == type) return "" + CODES.charAt(i);
        }
        return (type.isArray() ? type.getName() : "L" + type.getName() + ";").replace('.', '/');
    }

    /** The signature of a field's type, or of a method's result. */
    static String signature(int entry) { return signature(Mirror.classes(entry, Mirror.RESULT)[0]); }

    private static String descriptor(int method) {
        String parameters = "";
        for (Class<?> parameter : Mirror.classes(method, Mirror.PARAMETER)) parameters += signature(parameter);
        return ("(" + parameters + ")" + signature(method)).replace('/', '.');
    }

    /** A hash of the class's name and of the members that its class file would have. */
    private long defaultVersion() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeUTF(type.getName());
        if (type.isArray()) {
            Class<?> element = type;
            while (element.isArray()) element = element.getComponentType();
            int access = element.isPrimitive() ? Modifier.PUBLIC : element.getModifiers() & Modifier.PUBLIC;
            out.writeInt(access | Modifier.FINAL | Modifier.ABSTRACT);
        } else {
            out.writeInt(type.getModifiers() & (Modifier.PUBLIC | Modifier.FINAL | Modifier.ABSTRACT));
            writeMembers(out, type.entry());
        }
        try {
            byte[] hash = MessageDigest.getInstance("SHA-1").digest(bytes.toByteArray());
            long version = 0;
            for (int i = 7; i >= 0; i--) version = version << 8 | hash[i] & 0xff;
            return version;
        } catch (NoSuchAlgorithmException impossible) {
            return 0;
        }
    }

    private void writeMembers(DataOutputStream out, int entry) throws IOException {
        int added = Mirror.modifiers(entry);
        if ((added & IS_UNKNOWN) != 0) throw lacking("Without a `serialVersionUID`, a `" + type.getName() + "`");
        ArrayList<String> lines = new ArrayList<String>();
        for (Class<?> implemented : type.getInterfaces()) lines.add(implemented.getName());
        writeSorted(out, lines);
        if ((added & HAS_ASSERT) != 0) lines.add("$assertionsDisabled Z " + (Modifier.STATIC | Modifier.FINAL));
        for (int field : Mirror.parts(entry, Mirror.FIELD)) {
            int modifiers = Mirror.modifiers(field);
            if (!Modifier.isPrivate(modifiers) || (modifiers & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
                lines.add(Mirror.name(field) + " " + signature(field) + " " + modifiers);
            }
        }
        writeSorted(out, lines);
        if ((added & HAS_STATIC_CODE) != 0) lines.add("<clinit> ()V " + Modifier.STATIC);
        addMethods(entry, Mirror.CONSTRUCTOR, lines);
        writeSorted(out, lines);
        addMethods(entry, Mirror.METHOD, lines);
        addMethods(entry, Mirror.BRIDGE, lines);
        writeSorted(out, lines);
    }

    private static void addMethods(int entry, int role, List<String> lines) {
        for (int method : Mirror.parts(entry, role)) {
            // A method's flag for variable arguments is the bit that means `transient` on a field.
            int modifiers = Mirror.modifiers(method) & ~Modifier.TRANSIENT;
            String line = Mirror.name(method) + " " + descriptor(method) + " " + modifiers;
            if (!Modifier.isPrivate(modifiers) && !lines.contains(line)) lines.add(line);
        }
    }

    /** Writes the lines and empties the list. Each is a name, and for a member its signature and its modifiers. */
    private static void writeSorted(DataOutputStream out, List<String> lines) throws IOException {
        lines.sort(null);
        for (String line : lines) {
            int first = line.indexOf(' '), second = line.lastIndexOf(' ');
            out.writeUTF(first < 0 ? line : line.substring(0, first));
            if (first < 0) continue;
            out.writeInt(Integer.parseInt(line.substring(second + 1)));
            out.writeUTF(line.substring(first + 1, second));
        }
        lines.clear();
    }
}
