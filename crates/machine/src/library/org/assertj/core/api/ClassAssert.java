package org.assertj.core.api;

import java.lang.reflect.Modifier;

public class ClassAssert extends AbstractAssert<ClassAssert, Class<?>> {
    ClassAssert(Class<?> actual) { super(actual, null); }

    public ClassAssert isAssignableTo(Class<?> other) {
        return check(other.isAssignableFrom(present()), "to be assignable to", other);
    }
    public ClassAssert isInterface() { return check(present().isInterface(), "to be an interface"); }
    public ClassAssert isAbstract() { return check(Modifier.isAbstract(present().getModifiers()), "to be abstract"); }
    public ClassAssert isFinal() { return check(Modifier.isFinal(present().getModifiers()), "to be final"); }
    public ClassAssert isPublic() { return check(Modifier.isPublic(present().getModifiers()), "to be public"); }
    public ClassAssert hasSuperclass(Class<?> expected) { return equal(present().getSuperclass(), expected); }

    public ClassAssert isAssignableFrom(Class<?>... others) {
        for (Class<?> other : others) check(present().isAssignableFrom(other), "to be assignable from", other);
        return this;
    }
}
