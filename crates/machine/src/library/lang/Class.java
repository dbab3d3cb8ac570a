package java.lang;

import java.io.Serializable;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Members;
import java.lang.reflect.Method;
import java.lang.reflect.Mirror;
import java.lang.reflect.Type;

public final class Class<T> implements Serializable, Type, AnnotatedElement {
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

    public ClassLoader getClassLoader() {
        if (isInProgram()) return ClassLoader.OWN;
        throw System.unsupported("The class loader of a library class is not supported here.");
    }

    public java.net.URL getResource(String name) { return getClassLoader().getResource(name); }

    public java.io.InputStream getResourceAsStream(String name) { return getClassLoader().getResourceAsStream(name); }

    public boolean desiredAssertionStatus() {
        return false;
    }

    public String toString() {
        return (isInterface() ? "interface " : isPrimitive() ? "" : "class ") + getName();
    }

    public static Class<?> forName(String name) throws ClassNotFoundException {
        Class<?> found = Mirror.find(name);
        if (found == null
                && (name.startsWith("java.") || name.startsWith("javax.") || name.startsWith("org.")
                        || name.startsWith("["))) {
            throw System.unsupported("Finding the class `" + name + "` by its name is not supported here.");
        }
        if (found == null) throw new ClassNotFoundException(name);
        found.initialize();
        return found;
    }

    public int getModifiers() {
        return isArray() ? getComponentType().getModifiers() & 7 | 0x410 : isPrimitive() ? 0x411 : modifiers();
    }
    public boolean isAnnotation() { return (modifiers() & 0x2000) != 0; }
    public boolean isAnonymousClass() { return isInProgram() && getSimpleName().isEmpty(); }
    public boolean isLocalClass() {
        if (!isInProgram() || isArray() || isAnonymousClass()) return false;
        // A local class's name has a number before its simple name, as in `Main$1Dog`.
        int before = getName().length() - getSimpleName().length() - 1;
        return before > 0 && getName().charAt(before) >= '0' && getName().charAt(before) <= '9';
    }
    public boolean isMemberClass() { return getEnclosingClass() != null && !isAnonymousClass() && !isLocalClass(); }
    public Class<?> getDeclaringClass() { return isMemberClass() ? getEnclosingClass() : null; }
    public Class<?>[] getInterfaces() { return Mirror.classes(entry(), Mirror.INTERFACE); }
    public Type[] getGenericInterfaces() { return Mirror.types(entry(), Mirror.INTERFACE); }
    public Type getGenericSuperclass() {
        return getSuperclass() == null ? null : Mirror.types(entry(), Mirror.SUPERCLASS)[0];
    }

    public Class<?> getEnclosingClass() {
        if (!getName().contains("$") || isArray()) return null;
        Class<?>[] enclosing = Mirror.classes(entry(), Mirror.ENCLOSING);
        return enclosing.length == 0 ? null : enclosing[0];
    }

    /** A JDK lists the last declared class first. */
    public Class<?>[] getDeclaredClasses() {
        Class<?>[] classes = Mirror.classes(entry(), Mirror.MEMBER_CLASS);
        Class<?>[] reversed = classes.clone();
        for (int i = 0; i < classes.length; i++) reversed[i] = classes[classes.length - 1 - i];
        return reversed;
    }

    public String getCanonicalName() {
        if (isAnonymousClass() || isLocalClass()) return null;
        return getTypeName().replace('$', '.');
    }

    public <U> Class<? extends U> asSubclass(Class<U> type) {
        if (!type.isAssignableFrom(this)) throw new ClassCastException(toString());
        return (Class<? extends U>) this;
    }

    public T[] getEnumConstants() {
        if (!isEnum()) return null;
        initialize();
        Object[] constants = constants(), typed = (Object[]) Array.newArray(this, constants.length);
        if (typed == null) typed = new Enum<?>[constants.length];
        System.arraycopy(constants, 0, typed, 0, constants.length);
        return (T[]) typed;
    }

    public Field[] getDeclaredFields() { return Members.fields(this).toArray(new Field[0]); }
    public Method[] getDeclaredMethods() { return Members.methods(this).toArray(new Method[0]); }
    public Constructor<?>[] getDeclaredConstructors() {
        return Members.constructors(this, false).toArray(new Constructor<?>[0]);
    }
    public Field[] getFields() { return Members.publicFields(this).toArray(new Field[0]); }
    public Method[] getMethods() { return Members.publicMethods(this).toArray(new Method[0]); }
    public Constructor<?>[] getConstructors() {
        return Members.constructors(this, true).toArray(new Constructor<?>[0]);
    }
    public Field getDeclaredField(String name) throws NoSuchFieldException {
        return Members.named(Members.fields(this), name);
    }
    public Field getField(String name) throws NoSuchFieldException {
        return Members.named(Members.publicFields(this), name);
    }

    public Method getDeclaredMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        return Members.matching(Members.methods(this), this, name, parameters);
    }

    public Method getMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        return Members.publicMethod(this, name, parameters);
    }

    public Constructor<T> getDeclaredConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return Members.matching(Members.constructors(this, false), this, "<init>", parameters);
    }

    public Constructor<T> getConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return Members.matching(Members.constructors(this, true), this, "<init>", parameters);
    }

    public T newInstance() throws InstantiationException, IllegalAccessException {
        try {
            return getDeclaredConstructor().newInstance();
        } catch (NoSuchMethodException missing) {
            throw (InstantiationException) new InstantiationException(getName()).initCause(missing);
        } catch (InvocationTargetException thrown) {
            throw Mirror.<RuntimeException>rethrow(thrown.getCause());
        }
    }

    public Annotation[] getDeclaredAnnotations() { return Mirror.annotations(entry()); }
    public Annotation[] getAnnotations() { return getDeclaredAnnotations(); }
    public <A extends Annotation> A getAnnotation(Class<A> type) { return Mirror.annotation(entry(), type); }

    int entry() {
        int entry = Mirror.entryOf(this);
        if (entry < 0) {
            throw System.unsupported("Looking inside `" + getName()
                    + "` is not supported here. Reflection works on the program's own classes.");
        }
        return entry;
    }

    native boolean isInProgram();
    native void initialize();
    private native int modifiers();
    private native Object[] constants();
}
