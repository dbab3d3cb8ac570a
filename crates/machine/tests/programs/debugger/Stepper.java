import com.sun.jdi.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.lang.reflect.Modifier;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import javax.tools.ToolProvider;

/**
 * Follows programs with the JDK's own debugger interface.
 *
 * <p>Each argument is a folder with a `Main.java`. The folder gets a file `steps`, with a row for each time that a
 * line of the program is reached: the depth of calls, the offset in the method's code, the line's number, and then
 * the local variables as `name=value`, all between tabs.
 */
public class Stepper {
    /** Runs the programs one after another, in the JVM that is being debugged. */
    public static class Host {
        public static void main(String[] folders) throws Exception {
            System.setOut(new java.io.PrintStream(java.io.OutputStream.nullOutputStream()));
            System.setErr(System.out);
            for (String folder : folders) {
                var type = new URLClassLoader(new URL[] {Path.of(folder).toUri().toURL()}).loadClass("Main");
                var main = Arrays.stream(type.getDeclaredMethods()).filter(method -> method.getName().equals("main"))
                    .max(Comparator.comparing(java.lang.reflect.Method::getParameterCount)).orElseThrow();
                main.setAccessible(true);
                try {
                    Object receiver = null;
                    if (!Modifier.isStatic(main.getModifiers())) {
                        var constructor = type.getDeclaredConstructor();
                        constructor.setAccessible(true);
                        receiver = constructor.newInstance();
                    }
                    main.invoke(receiver, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
                } catch (ReflectiveOperationException | LinkageError crash) {
                    // As `java` does, this asks an uncaught exception for its text, which can run the program's code.
                    System.err.println(crash.getCause());
                }
                ended();
            }
        }

        static void ended() {}
    }

    public static void main(String[] folders) throws Exception {
        for (String folder : folders) {
            if (ToolProvider.getSystemJavaCompiler().run(null, null, null, "-g", "-proc:none", "-nowarn", folder + "/Main.java") != 0) {
                throw new IllegalArgumentException(folder + " does not compile");
            }
        }
        var connector = Bootstrap.virtualMachineManager().defaultConnector();
        var options = connector.defaultArguments();
        options.get("options").setValue("-XX:TieredStopAtLevel=1 -cp \"" + System.getProperty("java.class.path") + "\"");
        options.get("main").setValue("Stepper$Host \"" + String.join("\" \"", folders) + "\"");
        VirtualMachine machine = connector.launch(options);
        EventRequestManager requests = machine.eventRequestManager();
        for (String source : List.of("Main.java", "Stepper.java")) {
            ClassPrepareRequest request = requests.createClassPrepareRequest();
            request.addSourceNameFilter(source);
            request.enable();
        }
        var steps = new StringBuilder();
        for (int done = 0; done < folders.length; ) {
            EventSet events = machine.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent prepared) {
                    setBreakpoints(requests, prepared.referenceType());
                } else if (event instanceof BreakpointEvent hit && hit.location().declaringType().name().equals("Stepper$Host")) {
                    Files.writeString(Path.of(folders[done++], "steps"), steps);
                    steps.setLength(0);
                } else if (event instanceof BreakpointEvent hit) {
                    steps.append(hit.thread().frameCount() + "\t" + hit.location().codeIndex() + "\t" + describe(hit.thread().frame(0))).append('\n');
                }
            }
            if (done < folders.length) events.resume();
        }
        machine.exit(0);
    }

    static void setBreakpoints(EventRequestManager requests, ReferenceType type) throws AbsentInformationException {
        for (Method method : type.methods()) {
            boolean isWanted = type.name().startsWith("Stepper") ? method.name().equals("ended") : !method.isBridge();
            if (!isWanted || method.isAbstract() || method.isNative()) continue;
            for (Location location : method.allLineLocations()) {
                boolean isHeading = method.isConstructor() && location.lineNumber() == method.location().lineNumber();
                // An anonymous class has a constructor on the line of the statement that makes it.
                if (isHeading && type.name().matches(".*\\$\\d+")) continue;
                BreakpointRequest request = requests.createBreakpointRequest(location);
                request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
                request.enable();
            }
        }
    }

    static String describe(StackFrame frame) {
        var row = new StringJoiner("\t").add("" + frame.location().lineNumber());
        try {
            var values = new TreeMap<String, String>();
            frame.getValues(frame.visibleVariables()).forEach((variable, value) -> values.put(variable.name(), text(value)));
            values.forEach((name, value) -> row.add(name + "=" + value));
        } catch (AbsentInformationException noVariables) {
            // javac writes no table for a method that has no variables.
        }
        return row.toString();
    }

    /** As our debugger writes a value. Any other object than a string, a box or an enum's constant is `*`. */
    static String text(Value value) {
        return switch (value) {
            case null -> "null";
            case CharValue character -> quoted("" + character.value(), '\'');
            case PrimitiveValue primitive -> primitive.toString();
            case StringReference string -> quoted(string.value(), '"');
            case ObjectReference box when box.referenceType().name().matches("java.lang.(Boolean|Byte|Short|Character|Integer|Long|Float|Double)") ->
                text(box.getValue(box.referenceType().fieldByName("value")));
            case ObjectReference object when object.referenceType() instanceof ClassType type -> {
                while (type != null && !type.name().equals("java.lang.Enum")) type = type.superclass();
                yield type == null ? "*" : ((StringReference) object.getValue(type.fieldByName("name"))).value();
            }
            default -> "*";
        };
    }

    static String quoted(String text, char quote) {
        var written = new StringBuilder().append(quote);
        text.codePoints().limit(60).forEach(c -> written.append(
            c == '\n' ? "\\n" : c == '\t' ? "\\t" : c == quote || c == '\\' ? "\\" + (char) c
                : Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE ? "\\u%04x".formatted(c)
                : Character.toString(c)));
        return written.append(text.codePoints().count() > 60 ? '…' : quote).toString();
    }
}
