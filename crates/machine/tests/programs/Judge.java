import java.io.*;
import java.lang.classfile.*;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.reflect.*;
import java.net.URI;
import java.util.*;
import java.util.concurrent.*;
import javax.tools.*;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * Compiles and runs many programs in one JVM, and says what became of each.
 *
 * <p>The argument is `compile` or `run`. Standard input has a count of programs, and for each a count of
 * files, their names and texts, and its input. Standard output gets a verdict and an output for each.
 * A text is its length and its UTF-8. A verdict is `refused at FILE:LINE`, with javac's message as
 * the output, `compiled`, `finished with STATUS`, `crashed with CLASS` or `failed: REASON`.
 */
public class Judge {
    static final int SECONDS_TO_RUN = 60;
    static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    static final ThreadLocal<Storage> STORAGE = ThreadLocal.withInitial(Storage::new);
    static final Keyboard KEYBOARD = new Keyboard();
    static volatile CompletableFuture<String> verdict;

    record Compiled(Diagnostic<? extends JavaFileObject> error, Map<String, ByteArrayOutputStream> classes, byte[] input) {}

    /** `IO.readln` keeps the first `System.in` that it sees, so there is one for all programs. */
    static class Keyboard extends FilterInputStream {
        Keyboard() { super(null); }

        void type(byte[] input) {
            in = InputStream.nullInputStream();
            while (IO.readln() != null) {}
            in = new BufferedInputStream(new ByteArrayInputStream(input));
        }
    }

    /** Keeps compiled classes in memory. It lists each of the JDK's packages once, which halves the time. */
    static class Storage extends ForwardingJavaFileManager<JavaFileManager> {
        final Map<String, List<JavaFileObject>> listings = new HashMap<>();
        final Map<JavaFileObject, String> names = new IdentityHashMap<>();
        Map<String, ByteArrayOutputStream> classes;

        Storage() { super(JAVAC.getStandardFileManager(null, Locale.US, UTF_8)); }

        @Override
        public List<JavaFileObject> list(Location where, String name, Set<JavaFileObject.Kind> kinds, boolean deep) throws IOException {
            if (where == StandardLocation.CLASS_PATH) return List.of();
            String key = where.getName() + " " + name + kinds + deep;
            if (!listings.containsKey(key)) {
                var found = new ArrayList<JavaFileObject>();
                super.list(where, name, kinds, deep).forEach(found::add);
                listings.put(key, found);
            }
            return listings.get(key);
        }

        @Override
        public String inferBinaryName(Location where, JavaFileObject file) {
            return names.computeIfAbsent(file, _ -> super.inferBinaryName(where, file));
        }

        @Override
        public JavaFileObject getJavaFileForOutput(Location where, String name, JavaFileObject.Kind kind, FileObject from) {
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return classes.computeIfAbsent(name, _ -> new ByteArrayOutputStream());
                }
            };
        }
    }

    public static void main(String[] args) throws Exception {
        var request = new DataInputStream(new BufferedInputStream(System.in));
        var reply = new DataOutputStream(new BufferedOutputStream(System.out));
        var compilers = Executors.newFixedThreadPool(Math.min(4, Runtime.getRuntime().availableProcessors()));
        var programs = new ArrayDeque<Future<Compiled>>();
        for (int count = request.readInt(); count > 0; count--) {
            var files = new ArrayList<JavaFileObject>();
            for (int left = request.readInt(); left > 0; left--) {
                files.add(source(new String(read(request), UTF_8), new String(read(request), UTF_8)));
            }
            byte[] input = read(request);
            programs.add(compilers.submit(() -> compile(files, input)));
        }
        System.setIn(KEYBOARD);
        try {
            while (!programs.isEmpty()) {
                Compiled program = programs.remove().get();
                var output = new ByteArrayOutputStream();
                String said = program.error != null ? refusal(program.error, output)
                    : args[0].equals("run") ? run(program, output)
                    : "compiled";
                write(reply, said.getBytes(UTF_8));
                write(reply, output.toByteArray());
            }
        } finally {
            reply.flush();
            compilers.shutdownNow();
        }
    }

    static byte[] read(DataInputStream from) throws IOException {
        return from.readNBytes(from.readInt());
    }

    static void write(DataOutputStream to, byte[] bytes) throws IOException {
        to.writeInt(bytes.length);
        to.write(bytes);
    }

    static JavaFileObject source(String name, String text) {
        return SimpleJavaFileObject.forSource(URI.create("memory:/" + name), text);
    }

    static Compiled compile(List<JavaFileObject> files, byte[] input) {
        Storage storage = STORAGE.get();
        storage.classes = new LinkedHashMap<>();
        var said = new DiagnosticCollector<JavaFileObject>();
        JAVAC.getTask(Writer.nullWriter(), storage, said, List.of("-proc:none", "-Xlint:none"), null, files).call();
        var errors = said.getDiagnostics().stream().filter(each -> each.getKind() == Diagnostic.Kind.ERROR);
        return new Compiled(errors.findFirst().orElse(null), storage.classes, input);
    }

    static String refusal(Diagnostic<? extends JavaFileObject> error, OutputStream output) throws IOException {
        output.write(error.getMessage(Locale.US).replace('\n', ' ').getBytes(UTF_8));
        String file = error.getSource() == null ? "" : error.getSource().getName().substring(1);
        return "refused at " + file + ":" + error.getLineNumber();
    }

    static String run(Compiled program, OutputStream output) {
        KEYBOARD.type(program.input);
        System.setOut(new PrintStream(output, true, UTF_8));
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        var ending = verdict = new CompletableFuture<>();
        Thread.ofPlatform().name("main").daemon().start(() -> ending.complete(launch(program)));
        return ending.completeOnTimeout("failed: it did not end", SECONDS_TO_RUN, TimeUnit.SECONDS).join();
    }

    /** Stands in for `System.exit`. Like it, it never returns, so no `finally` runs. */
    public static void exit(int status) {
        verdict.complete("finished with " + status);
        new CompletableFuture<Void>().join();
    }

    static String launch(Compiled program) {
        var loader = new ClassLoader(Judge.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                var bytes = program.classes.get(name);
                if (bytes == null) throw new ClassNotFoundException(name);
                byte[] code = withOurExit(bytes.toByteArray(), program.classes);
                return defineClass(name, code, 0, code.length);
            }
        };
        var names = new ArrayList<>(program.classes.keySet());
        names.sort(Comparator.comparing(name -> !name.matches("(.*\\.)?Main")));
        try {
            for (String name : names) {
                Class<?> type = loader.loadClass(name);
                Method main = mainOf(type, String[].class).or(() -> mainOf(type)).orElse(null);
                if (main == null) continue;
                Class.forName(name, true, loader);
                Object receiver = null;
                if (!Modifier.isStatic(main.getModifiers())) {
                    Constructor<?> constructor = type.getDeclaredConstructor();
                    constructor.setAccessible(true);
                    receiver = constructor.newInstance();
                }
                main.setAccessible(true);
                main.invoke(receiver, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
                return "finished with 0";
            }
            return "failed: it has no main";
        } catch (InvocationTargetException thrown) {
            return "crashed with " + thrown.getCause().getClass().getName();
        } catch (ReflectiveOperationException problem) {
            return "failed: " + problem;
        } catch (Error inInitializer) {
            return "crashed with " + inInitializer.getClass().getName();
        }
    }

    static Optional<Method> mainOf(Class<?> type, Class<?>... parameters) {
        for (; type != null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals("main") && Arrays.equals(method.getParameterTypes(), parameters)
                        && method.getReturnType() == void.class && !Modifier.isPrivate(method.getModifiers())) {
                    return Optional.of(method);
                }
            }
        }
        return Optional.empty();
    }

    static byte[] withOurExit(byte[] code, Map<String, ByteArrayOutputStream> classes) {
        var own = ClassHierarchyResolver.ofResourceParsing((ClassDesc type) -> {
            String descriptor = type.descriptorString();
            var bytes = classes.get(descriptor.substring(1, descriptor.length() - 1).replace('/', '.'));
            return bytes == null ? null : new ByteArrayInputStream(bytes.toByteArray());
        });
        var format = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(own.orElse(ClassHierarchyResolver.defaultResolver())));
        CodeTransform redirect = (body, element) -> {
            if (isExit(element)) {
                body.invokestatic(ClassDesc.of("Judge"), "exit", ((InvokeInstruction) element).typeSymbol());
            } else {
                body.with(element);
            }
        };
        return format.transformClass(format.parse(code), ClassTransform.transformingMethodBodies(
            method -> method.code().stream().flatMap(CodeModel::elementStream).anyMatch(Judge::isExit), redirect));
    }

    static boolean isExit(CodeElement element) {
        return element instanceof InvokeInstruction call
            && call.owner().name().equalsString("java/lang/System") && call.name().equalsString("exit");
    }
}
