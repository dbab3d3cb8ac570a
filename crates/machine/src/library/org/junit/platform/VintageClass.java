package org.junit.platform;

import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Mirror;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.junit.After;
import org.junit.AfterClass;
import org.junit.AssumptionViolatedException;
import org.junit.Before;
import org.junit.BeforeClass;
import org.junit.FixMethodOrder;
import org.junit.Ignore;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TestRule;
import org.junit.runner.Description;
import org.junit.runners.MethodSorters;
import org.junit.runners.model.InvalidTestClassError;
import org.junit.runners.model.Statement;
import org.junit.runners.model.TestTimedOutException;

/** Runs the JUnit 4 tests of one class. */
final class VintageClass {
    private final Class<?> type;
    private final List<Method> tests;

    VintageClass(Class<?> type) {
        this.type = type;
        tests = methods(Test.class);
    }

    /** A subclass's methods come first. The lists of what runs before a test are the other way round. */
    private List<Method> methods(Class<? extends Annotation> annotation) {
        Predicate<Method> isWanted =
                method -> method.isAnnotationPresent(annotation) && !method.getDeclaringClass().isInterface();
        List<List<Method>> groups = Launcher.methodsByClass(type, isWanted, true);
        FixMethodOrder order = type.getAnnotation(FixMethodOrder.class);
        if (order != null && order.value() == MethodSorters.NAME_ASCENDING) {
            for (List<Method> group : groups) group.sort((a, b) -> a.getName().compareTo(b.getName()));
        }
        List<Method> all = Launcher.joined(groups);
        return annotation == Before.class || annotation == BeforeClass.class ? all.reversed() : all;
    }

    void run() {
        if (tests.isEmpty()) return;
        Ignore ignored = type.getAnnotation(Ignore.class);
        if (ignored != null && !Report.runsDisabled()) {
            for (Method test : tests) new Report(type, test, test.getName(), false).skipped(ignored.value());
            return;
        }
        if (!new Report(type, null, "initializationError", false).succeeds(() -> validate())) return;
        Report whole = new Report(type, null, type.getSimpleName(), false);
        if (whole.succeeds(() -> callAll(methods(BeforeClass.class), null))) {
            List<Method> before = methods(Before.class), after = methods(After.class);
            for (Method test : tests) runMethod(test, before, after);
        }
        whole.succeeds(() -> callAll(methods(AfterClass.class), null));
    }

    private void validate() throws InvalidTestClassError {
        ArrayList<String> faults = new ArrayList<String>();
        if (!Modifier.isPublic(type.getModifiers())) faults.add("The class " + type.getName() + " is not public.");
        validateMethods(BeforeClass.class, true, faults);
        validateMethods(AfterClass.class, true, faults);
        Constructor<?>[] constructors = type.getConstructors();
        if (constructors.length != 1) faults.add("Test class should have exactly one public constructor");
        else if (constructors[0].getParameterCount() != 0) {
            faults.add("Test class should have exactly one public zero-argument constructor");
        }
        validateMethods(After.class, false, faults);
        validateMethods(Before.class, false, faults);
        validateMethods(Test.class, false, faults);
        for (Field rule : Launcher.fieldsWith(type, Rule.class)) {
            String start = "The @Rule '" + rule.getName() + "' must ";
            if (Modifier.isStatic(rule.getModifiers())) {
                faults.add(start + "not be static or it must be annotated with @ClassRule.");
            }
            if (!Modifier.isPublic(rule.getModifiers())) faults.add(start + "be public.");
            if (!TestRule.class.isAssignableFrom(rule.getType())) {
                faults.add(start + "implement MethodRule or TestRule.");
            }
        }
        if (!methods(Rule.class).isEmpty()) {
            throw System.unsupported("`@Rule` is supported here on a field, but not on a method.");
        }
        if (!faults.isEmpty()) throw new InvalidTestClassError(type, faults);
    }

    private void validateMethods(Class<? extends Annotation> annotation, boolean mustBeStatic, List<String> faults) {
        for (Method method : methods(annotation)) {
            String start = "Method " + method.getName() + "() should ";
            if (Modifier.isStatic(method.getModifiers()) != mustBeStatic) {
                faults.add(start + (mustBeStatic ? "be static" : "not be static"));
            }
            if (!Modifier.isPublic(method.getModifiers())) faults.add(start + "be public");
            if (method.getReturnType() != void.class) faults.add(start + "be void");
            if (method.getParameterCount() != 0) {
                faults.add("Method " + method.getName() + " should have no parameters");
            }
        }
    }

    private void runMethod(Method test, List<Method> before, List<Method> after) {
        Report report = new Report(type, test, test.getName(), false);
        Ignore ignored = test.getAnnotation(Ignore.class);
        if (ignored != null && !Report.runsDisabled()) {
            report.skipped(ignored.value());
            return;
        }
        report.test(() -> {
            Object object = Mirror.call(type.getConstructors()[0].entry, null, new Object[0]);
            Statement statement = Statement.of(() -> runBetween(test, object, before, after));
            List<Field> rules = Launcher.fieldsWith(type, Rule.class);
            rules.sort((a, b) -> a.getName().compareTo(b.getName()));
            for (Field rule : rules) {
                statement = ((TestRule) Mirror.call(rule.entry, object, null))
                                    .apply(statement, new Description(type, test.getName()));
            }
            statement.evaluate();
        });
    }

    /** Every `@After` runs, and the first exception is the result. */
    private static void runBetween(Method test, Object object, List<Method> before, List<Method> after)
            throws Throwable {
        Failures failures = new Failures();
        failures.attempt(() -> {
            callAll(before, object);
            long millis = test.getAnnotation(Test.class).timeout();
            if (millis <= 0) callExpecting(test, object);
            else if (!Guard.endsWithin(millis, () -> callExpecting(test, object))) {
                throw new TestTimedOutException(millis, TimeUnit.MILLISECONDS);
            }
        });
        for (Method method : after) failures.attempt(() -> Mirror.call(method.entry, object, new Object[0]));
        failures.throwFirst();
    }

    private static void callExpecting(Method test, Object object) throws Throwable {
        Class<? extends Throwable> expected = test.getAnnotation(Test.class).expected();
        boolean expectsOne = expected != Test.None.class;
        try {
            Mirror.call(test.entry, object, new Object[0]);
        } catch (Throwable thrown) {
            if (expected.isInstance(thrown)) return;
            if (!expectsOne || thrown instanceof AssumptionViolatedException) throw thrown;
            throw new Exception("Unexpected exception, expected<" + expected.getName() + "> but was<"
                            + thrown.getClass().getName() + ">",
                    thrown);
        }
        if (expectsOne) throw new AssertionError("Expected exception: " + expected.getName());
    }

    private static void callAll(List<Method> methods, Object object) {
        for (Method method : methods) Mirror.call(method.entry, object, new Object[0]);
    }
}
