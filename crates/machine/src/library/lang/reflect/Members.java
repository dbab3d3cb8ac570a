package java.lang.reflect;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Lists and finds the members of a class. */
final class Members {
    static List<Field> fields(Class<?> type) {
        ArrayList<Field> fields = new ArrayList<Field>();
        for (int entry : Mirror.parts(type.entry(), Mirror.FIELD)) fields.add(new Field(entry));
        return fields;
    }

    static List<Method> methods(Class<?> type) {
        ArrayList<Method> methods = new ArrayList<Method>();
        for (int entry : Mirror.parts(type.entry(), Mirror.METHOD)) methods.add(new Method(entry));
        return methods;
    }

    static <T> List<Constructor<T>> constructors(Class<T> type, boolean onlyPublic) {
        if (type.isAnonymousClass() || type.isLocalClass()) {
            throw System.unsupported("Looking at the constructors of a class inside a method is not supported here.");
        }
        ArrayList<Constructor<T>> constructors = new ArrayList<Constructor<T>>();
        for (int entry : Mirror.parts(type.entry(), Mirror.CONSTRUCTOR)) {
            if (!onlyPublic || Modifier.isPublic(Mirror.modifiers(entry))) constructors.add(new Constructor<T>(entry));
        }
        return constructors;
    }

    /** The class, its superclasses and then their interfaces. Of the library's, only Object can be looked into. */
    private static List<Class<?>> lineage(Class<?> type) {
        ArrayList<Class<?>> all = new ArrayList<Class<?>>();
        for (; type != null; type = type.getSuperclass()) all.add(type);
        for (int i = 0; i < all.size(); i++) {
            if (Mirror.entryOf(all.get(i)) < 0) continue;
            for (Class<?> implemented : all.get(i).getInterfaces()) {
                if (!all.contains(implemented)) all.add(implemented);
            }
        }
        return all;
    }

    /** Whether a concrete class that implements this interface of the library inherits no member from it. */
    private static boolean addsNothing(Class<?> type) {
        return type == Comparable.class || type == Cloneable.class || type == Serializable.class
                || type == Runnable.class;
    }

    static List<Field> publicFields(Class<?> type) {
        ArrayList<Field> fields = new ArrayList<Field>();
        for (Class<?> owner : lineage(type)) {
            if (!addsNothing(owner) && owner != Enum.class && owner != Record.class) fields.addAll(fields(owner));
        }
        fields.removeIf(field -> !Modifier.isPublic(field.getModifiers()));
        return fields;
    }

    static List<Method> publicMethods(Class<?> type) {
        ArrayList<Method> methods = new ArrayList<Method>();
        for (Class<?> owner : lineage(type)) {
            if (owner == Record.class || addsNothing(owner) && !Modifier.isAbstract(type.getModifiers())) continue;
            for (Method method : methods(owner)) {
                boolean isInherited =
                        owner == type || !owner.isInterface() || !Modifier.isStatic(method.getModifiers());
                boolean isNew = find(methods, method.getName(), method.getParameterTypes()) == null;
                if (Modifier.isPublic(method.getModifiers()) && isInherited && isNew) methods.add(method);
            }
        }
        return methods;
    }

    static Method publicMethod(Class<?> type, String name, Class<?>[] parameters) throws NoSuchMethodException {
        // The class's own methods come first, so that its ancestors in the library need not be looked into.
        Method own = find(methods(type), name, parameters);
        return own != null && Modifier.isPublic(own.getModifiers())
                ? own
                : matching(publicMethods(type), type, name, parameters);
    }

    static Field named(List<Field> fields, String name) throws NoSuchFieldException {
        for (Field field : fields) {
            if (name.equals(field.getName())) return field;
        }
        throw new NoSuchFieldException(name);
    }

    static <E extends Executable> E matching(List<E> all, Class<?> type, String name, Class<?>[] parameters)
            throws NoSuchMethodException {
        E found = find(all, name, parameters);
        if (found != null) return found;
        StringJoiner list = new StringJoiner(",", "(", ")");
        for (int i = 0; parameters != null && i < parameters.length; i++) {
            list.add(parameters[i] == null ? "null" : parameters[i].getName());
        }
        throw new NoSuchMethodException(type.getName() + "." + name + list);
    }

    static <E extends Executable> E find(List<E> all, String name, Class<?>[] parameters) {
        for (E member : all) {
            if (!name.equals(Mirror.name(member.entry))) continue;
            Class<?>[] own = member.getParameterTypes();
            boolean isSame = own.length == (parameters == null ? 0 : parameters.length);
            for (int i = 0; isSame && i < own.length; i++) isSame = own[i] == parameters[i];
            if (isSame) return member;
        }
        return null;
    }
}
