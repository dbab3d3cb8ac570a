package org.junit.platform;

import java.io.Disk;
import java.io.File;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Members;
import java.lang.reflect.Method;
import java.lang.reflect.Mirror;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.BeforeTestExecutionCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.platform.commons.JUnitException;
import org.junit.platform.commons.PreconditionViolationException;

/** Runs the JUnit 5 tests of one class, and of its `@Nested` classes. */
final class JupiterClass {
    private static final int MAX_INVOCATIONS = 10_000;

    private final Class<?> type;
    private final JupiterClass outer;
    private final List<Method> tests;
    private final List<JupiterClass> nested = new ArrayList<JupiterClass>();
    private List<Method> beforeEach, afterEach;
    private final List<Object> extensions = new ArrayList<Object>();
    /** With `PER_CLASS`, the objects that all its tests share, from the outermost class inwards. */
    private List<Object> shared;

    private record Info(String getDisplayName, int getCurrentRepetition, int getTotalRepetitions)
            implements TestInfo, RepetitionInfo, ExtensionContext {}

    JupiterClass(Class<?> type, JupiterClass outer) {
        this.type = type;
        this.outer = outer;
        tests = Launcher.joined(Launcher.methodsByClass(type, JupiterClass::isTest, false).reversed());
        for (Class<?> owner = type; owner.isInProgram(); owner = owner.getSuperclass()) {
            for (Class<?> inner : owner.getDeclaredClasses()) {
                boolean canRun = (inner.getModifiers() & (Modifier.STATIC | Modifier.PRIVATE | Modifier.ABSTRACT)) == 0;
                if (canRun && find(inner.entry(), Nested.class) != null && !isInside(inner)) {
                    nested.add(new JupiterClass(inner, this));
                }
            }
        }
    }

    private boolean isInside(Class<?> other) { return type == other || outer != null && outer.isInside(other); }

    private static boolean isTest(Method method) {
        int entry = method.entry;
        return (method.getModifiers() & (Modifier.STATIC | Modifier.PRIVATE | Modifier.ABSTRACT)) == 0
                && method.getReturnType() == void.class
                && (find(entry, Test.class) != null || find(entry, ParameterizedTest.class) != null
                        || find(entry, RepeatedTest.class) != null);
    }

    /** An annotation also counts if it is on one of the program's own annotations that the entry has. */
    static <A extends Annotation> A find(int entry, Class<A> wanted) {
        for (int part : Mirror.parts(entry, Mirror.ANNOTATION)) {
            Class<?> type = Mirror.type(part);
            A found = type == wanted     ? (A) Mirror.call(part, null, null)
                    : type.isInProgram() ? type.getAnnotation(wanted)
                                         : null;
            if (found != null) return found;
        }
        return null;
    }

    private <A extends Annotation> A inherited(Class<A> wanted) {
        for (Class<?> owner : Members.lineage(type)) {
            A found = owner.isInProgram() ? find(owner.entry(), wanted) : null;
            if (found != null) return found;
        }
        return null;
    }

    private boolean hasTests() {
        for (JupiterClass inner : nested) {
            if (inner.hasTests()) return true;
        }
        return !tests.isEmpty();
    }

    void run() {
        if (!hasTests()) return;
        sortTests();
        Disabled disabled = find(type.entry(), Disabled.class);
        if (disabled != null && !Report.runsDisabled()) {
            skipAll(disabled.value());
            return;
        }
        Report whole = new Report(type, null, displayName(type.entry(), type.getSimpleName()), false);
        Info info = new Info(whole.name, 0, 0);
        if (whole.succeeds(() -> prepare(info))) {
            for (Method test : tests) runMethod(test);
            for (JupiterClass inner : nested) inner.run();
        }
        if (afterEach == null) return;
        whole.succeeds(() -> {
            for (Method method : lifecycle(AfterAll.class, false)) {
                call(method, shared == null ? null : shared.getLast(), info);
            }
        });
    }

    private void skipAll(String reason) {
        for (Method test : tests) report(test).skipped(reason);
        for (JupiterClass inner : nested) inner.skipAll(reason);
    }

    private void sortTests() {
        TestMethodOrder order = inherited(TestMethodOrder.class);
        if (order == null) return;
        if (order.value() == MethodOrderer.OrderAnnotation.class) {
            tests.sort((a, b) -> Integer.compare(rank(a), rank(b)));
        } else if (order.value() == MethodOrderer.MethodName.class) {
            tests.sort((a, b) -> a.getName().compareTo(b.getName()));
        } else tests.sort((a, b) -> report(a).name.compareTo(report(b).name));
    }

    private static int rank(Method test) {
        Order order = find(test.entry, Order.class);
        return order == null ? Order.DEFAULT : order.value();
    }

    private void prepare(Info info) throws Throwable {
        if (outer != null) extensions.addAll(outer.extensions);
        for (Class<?> owner : Members.lineage(type).reversed()) {
            if (owner.isInProgram()) addExtensions(owner.entry(), extensions);
        }
        TestInstance instance = inherited(TestInstance.class);
        if (instance != null && instance.value() == TestInstance.Lifecycle.PER_CLASS) shared = objects(info);
        List<Method> beforeAll = lifecycle(BeforeAll.class, true);
        lifecycle(AfterAll.class, false);
        beforeEach = lifecycle(BeforeEach.class, true);
        afterEach = lifecycle(AfterEach.class, false);
        if (Mirror.isUsed(TempDir.class)) giveFolders(null);
        for (Method method : beforeAll) call(method, shared == null ? null : shared.getLast(), info);
    }

    /** The methods with an annotation. A superclass's come first before a test, and last after it. */
    private List<Method> lifecycle(Class<? extends Annotation> annotation, boolean isBefore) {
        List<List<Method>> groups =
                Launcher.methodsByClass(type, method -> find(method.entry, annotation) != null, false);
        List<Method> methods = Launcher.joined(isBefore ? groups.reversed() : groups);
        boolean isForAll = annotation == BeforeAll.class || annotation == AfterAll.class;
        for (Method method : methods) {
            boolean isStatic = Modifier.isStatic(method.getModifiers());
            String fault = method.getReturnType() != void.class ? "must not return a value."
                    : isForAll && !isStatic && shared == null
                    ? "must be static unless the test class is annotated with @TestInstance(Lifecycle.PER_CLASS)."
                    : !isForAll && isStatic ? "must not be static."
                                            : null;
            if (fault != null) {
                throw new JUnitException(
                        "@" + annotation.getSimpleName() + " method '" + method.toGenericString() + "' " + fault);
            }
        }
        return methods;
    }

    private static String displayName(int entry, String otherwise) {
        DisplayName name = find(entry, DisplayName.class);
        return name == null || name.value().isBlank() ? otherwise : name.value().trim();
    }

    private Report report(Method test) {
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        for (Class<?> parameter : test.getParameterTypes()) parameters.add(parameter.getSimpleName());
        return new Report(type, test, displayName(test.entry, test.getName() + parameters), false);
    }

    private void runMethod(Method test) {
        Report report = report(test);
        Disabled disabled = find(test.entry, Disabled.class);
        if (disabled != null && !Report.runsDisabled()) {
            report.skipped(disabled.value());
            return;
        }
        if (find(test.entry, Test.class) != null) {
            report.test(() -> runTest(test, new Object[0], new Info(report.name, 0, 0)));
        }
        RepeatedTest repeated = find(test.entry, RepeatedTest.class);
        if (repeated != null && report.succeeds(() -> checkCount(repeated.value()))) {
            repeat(test, repeated, report.name);
        }
        if (Mirror.isUsed(ParameterizedTest.class) && find(test.entry, ParameterizedTest.class) != null) {
            runWithArguments(test, report);
        }
    }

    private void runWithArguments(Method test, Report report) {
        ArgumentSources sources = new ArgumentSources(type, shared == null ? null : shared.getLast(), test);
        if (!report.succeeds(() -> checkCount(sources.read()))) return;
        for (int i = 0; i < sources.names.size(); i++) {
            Object[] arguments = sources.rows.get(i);
            Report own = new Report(type, test, sources.names.get(i).replace("{displayName}", report.name), true);
            own.test(() -> runTest(test, arguments, new Info(own.name, 0, 0)));
        }
    }

    private static void checkCount(int count) {
        if (count < 1) throw new JUnitException("A repeated or parameterized test must run at least once.");
        if (count > MAX_INVOCATIONS) throw System.unsupported("A test can run at most 10,000 times here.");
    }

    private void repeat(Method test, RepeatedTest repeated, String displayName) {
        for (int number = 1, total = repeated.value(); number <= total; number++) {
            String name = repeated.name().trim().replace("{displayName}", displayName)
                    .replace("{currentRepetition}", "" + number).replace("{totalRepetitions}", "" + total);
            Info info = new Info(name, number, total);
            new Report(type, test, name, true).test(() -> runTest(test, new Object[0], info));
        }
    }

    /** Adds an object of each class that the entry's `@ExtendWith` names, unless there already is one. */
    private static void addExtensions(int entry, List<Object> extensions) throws NoSuchMethodException {
        for (Annotation annotation : Mirror.annotations(entry)) {
            if (!(annotation instanceof ExtendWith named)) continue;
            for (Class<?> type : named.value()) {
                boolean isNew = true;
                for (Object extension : extensions) isNew &= extension.getClass() != type;
                if (isNew) extensions.add(Mirror.call(type.getDeclaredConstructor().entry, null, new Object[0]));
            }
        }
    }

    /** Everything that comes after a test runs, whatever was thrown, and the first exception is the result. */
    private void runTest(Method test, Object[] arguments, Info info) throws Throwable {
        List<Object> objects = objects(info), all = new ArrayList<Object>(extensions);
        addExtensions(test.entry, all);
        Failures failures = new Failures();
        boolean isReady = failures.attempt(() -> {
            for (Object extension : all) {
                if (extension instanceof BeforeEachCallback callback) callback.beforeEach(info);
            }
        });
        if (isReady && failures.attempt(() -> runBeforeEach(objects, objects.size() - 1, info))) {
            execute(test, objects.getLast(), arguments, info, all, failures);
        }
        int level = objects.size() - 1;
        for (JupiterClass owner = this; isReady && owner != null; owner = owner.outer) {
            Object object = objects.get(level--);
            for (Method method : owner.afterEach) failures.attempt(() -> call(method, object, info));
        }
        for (int i = all.size() - 1; i >= 0; i--) {
            if (all.get(i) instanceof AfterEachCallback callback) failures.attempt(() -> callback.afterEach(info));
        }
        failures.throwFirst();
    }

    private void execute(
            Method test, Object object, Object[] arguments, Info info, List<Object> extensions, Failures failures) {
        failures.attempt(() -> {
            for (Object extension : extensions) {
                if (extension instanceof BeforeTestExecutionCallback callback) callback.beforeTestExecution(info);
            }
            Object[] values = values(test, arguments, info);
            timed(test, timeout(test), () -> Mirror.call(test.entry, object, values));
        });
        for (int i = extensions.size() - 1; i >= 0; i--) {
            if (extensions.get(i) instanceof AfterTestExecutionCallback callback) {
                failures.attempt(() -> callback.afterTestExecution(info));
            }
        }
    }

    private void runBeforeEach(List<Object> objects, int level, Info info) throws Throwable {
        if (outer != null) outer.runBeforeEach(objects, level - 1, info);
        if (Mirror.isUsed(TempDir.class)) giveFolders(objects.get(level));
        for (Method method : beforeEach) call(method, objects.get(level), info);
    }

    /** Sets the `@TempDir` fields of an object, or the static ones if it is null. */
    private void giveFolders(Object object) throws IOException {
        for (Field field : Launcher.fieldsWith(type, TempDir.class)) {
            if (Modifier.isStatic(field.getModifiers()) != (object == null)) continue;
            Object folder = newFolder(field.getType());
            if (folder == null) throw new JUnitException("A @TempDir field must be a Path or a File.");
            Mirror.call(field.entry, object, new Object[] {folder});
        }
    }

    private static Object newFolder(Class<?> type) throws IOException {
        if (type != Path.class && type != File.class) return null;
        Path folder = Path.of(Disk.unusedName(Disk.HOME, "junit", ""));
        Disk.create(folder.toString(), true);
        return type == Path.class ? folder : folder.toFile();
    }

    private List<Object> objects(Info info) throws Throwable {
        if (shared != null) return shared;
        ArrayList<Object> objects = new ArrayList<Object>();
        if (outer != null) objects.addAll(outer.objects(info));
        Constructor<?>[] constructors = type.getDeclaredConstructors();
        if (constructors.length != 1 || type.isEnum()) {
            throw new PreconditionViolationException(
                    "Class [" + type.getName() + "] must declare a single constructor");
        }
        Object[] given = outer == null ? new Object[0] : new Object[] {objects.getLast()};
        objects.add(Mirror.call(constructors[0].entry, null, values(constructors[0], given, info)));
        return objects;
    }

    private static void call(Method method, Object object, Info info) throws Throwable {
        timed(method, find(method.entry, Timeout.class),
                () -> Mirror.call(method.entry, object, values(method, new Object[0], info)));
    }

    private Timeout timeout(Method test) {
        Timeout timeout = find(test.entry, Timeout.class);
        for (JupiterClass owner = this; timeout == null && owner != null; owner = owner.outer) {
            timeout = owner.inherited(Timeout.class);
        }
        return timeout;
    }

    private static void timed(Method method, Timeout timeout, Executable code) throws Throwable {
        if (timeout == null) {
            code.execute();
        } else if (!Guard.endsWithin(timeout.unit().toMillis(timeout.value()), code)) {
            String unit = timeout.unit().name().toLowerCase();
            if (timeout.value() == 1) unit = unit.substring(0, unit.length() - 1);
            throw new TimeoutException(method.getName() + "() timed out after " + timeout.value() + " " + unit);
        }
    }

    /** The first parameters take the given values, and JUnit supplies any others. */
    private static Object[] values(java.lang.reflect.Executable method, Object[] given, Info info) throws IOException {
        Class<?>[] types = method.getParameterTypes();
        Object[] values = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            if (Mirror.isUsed(ParameterizedTest.class) && i < given.length) {
                values[i] = ArgumentSources.converted(given[i], types[i], method, i);
            } else if (i < given.length) values[i] = given[i];
            else if (types[i] == TestInfo.class || types[i] == RepetitionInfo.class && info.getTotalRepetitions() > 0) {
                values[i] = info;
            } else {
                if (Mirror.isUsed(TempDir.class)) values[i] = newFolder(types[i]);
                if (values[i] == null) throw unresolved(method, i);
            }
        }
        return values;
    }

    private static RuntimeException unresolved(java.lang.reflect.Executable method, int index) {
        return new ParameterResolutionException("No ParameterResolver registered for parameter ["
                + method.getGenericParameterTypes()[index].getTypeName() + " arg" + index + "] in "
                + (method instanceof Method ? "method" : "constructor") + " [" + method.toGenericString() + "].");
    }
}
