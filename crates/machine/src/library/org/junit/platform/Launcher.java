package org.junit.platform;

import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.lang.reflect.Members;
import java.lang.reflect.Method;
import java.lang.reflect.Mirror;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;

/** Where a run of tests starts. */
final class Launcher {
    static void main() {
        for (int entry : Mirror.testedClasses()) {
            Class<?> type = Mirror.type(entry);
            int modifiers = type.getModifiers();
            boolean standsAlone =
                    type.getEnclosingClass() == null || type.isMemberClass() && Modifier.isStatic(modifiers);
            if (!standsAlone || Modifier.isAbstract(modifiers) || Modifier.isPrivate(modifiers)) continue;
            if (Mirror.isUsed(Test.class) || Mirror.isUsed(ParameterizedTest.class) || Mirror.isUsed(RepeatedTest.class)) {
                new JupiterClass(type, null).run();
            }
            if (Mirror.isUsed(org.junit.Test.class)) new VintageClass(type).run();
        }
    }

    /**
     * The methods of a class and its ancestors in the program, with the class's own first, and none that is overridden.
     * Within a class, JUnit orders them by the hash codes of their names.
     */
    static List<List<Method>> methodsByClass(Class<?> type, Predicate<Method> isWanted, boolean onlyWantedOverride) {
        ArrayList<List<Method>> groups = new ArrayList<List<Method>>();
        ArrayList<Method> lower = new ArrayList<Method>();
        for (Class<?> owner : Members.lineage(type)) {
            if (!owner.isInProgram()) continue;
            List<Method> own = Members.methods(owner), wanted = new ArrayList<Method>();
            for (Method method : own) {
                if (isWanted.test(method) && Members.find(lower, method.getName(), method.getParameterTypes()) == null) {
                    wanted.add(method);
                }
            }
            wanted.sort((a, b) -> {
                int sign = Integer.compare(a.getName().hashCode(), b.getName().hashCode());
                return sign != 0 ? sign : a.getName().compareTo(b.getName());
            });
            lower.addAll(onlyWantedOverride ? wanted : own);
            groups.add(wanted);
        }
        return groups;
    }

    static List<Method> joined(List<List<Method>> groups) {
        ArrayList<Method> all = new ArrayList<Method>();
        for (List<Method> group : groups) all.addAll(group);
        return all;
    }

    /** The fields of a class and its superclasses in the program that have an annotation. */
    static List<Field> fieldsWith(Class<?> type, Class<? extends Annotation> annotation) {
        ArrayList<Field> found = new ArrayList<Field>();
        for (; type.isInProgram(); type = type.getSuperclass()) {
            for (Field field : Members.fields(type)) {
                if (field.isAnnotationPresent(annotation)) found.add(field);
            }
        }
        return found;
    }
}
