package sameseed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;

/**
 * Runs a student's program as the page does: its input comes a line at a time, and its unseeded random numbers from
 * one seed. Grade.java starts it, with the arguments RECORDS CLASS ENDS_PROMPTS OUTPUT_LIMIT SEED...
 */
public final class Launcher {
    private static final Set<String> DRAWN = new HashSet<>();
    private static Random chance;
    private static PrintStream events;
    private static int draws;

    private Launcher() {
    }

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Path records = Path.of(args[0]);
        // One stream serves every run, since IO keeps the first that it sees.
        Input input = new Input(Files.readAllBytes(records.resolve("input")), Boolean.parseBoolean(args[2]));
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        for (int run = 0; run + 4 < args.length; run++) {
            chance = new Random(Long.parseLong(args[run + 4]));
            Output output = new Output(records.resolve(run + ".out"), Integer.parseInt(args[3]));
            events = new PrintStream(new FileOutputStream(records.resolve(run + ".events").toFile()), true, UTF_8);
            DRAWN.clear();
            System.setOut(new PrintStream(output, true, UTF_8));
            input.restart(output);
            System.setIn(input);
            // A loader for each run gives it fresh static fields.
            URL[] classes = {records.getParent().toUri().toURL()};
            try {
                start(Class.forName(args[1], true, new URLClassLoader(classes, Launcher.class.getClassLoader())));
            } catch (InvocationTargetException thrown) {
                crash(thrown.getCause());
            } catch (Error thrown) {
                crash(thrown);
            }
        }
        Runtime.getRuntime().halt(0);
    }

    /** As JDK 25 does, so main may be an object's, and may take nothing. */
    private static void start(Class<?> program) throws ReflectiveOperationException {
        Method main = null;
        for (Class<?> owner = program; owner != null && main == null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                Class<?>[] taken = method.getParameterTypes();
                if (method.getName().equals("main") && (taken.length == 0 ? main == null : taken[0] == String[].class)) {
                    main = method;
                }
            }
        }
        main.setAccessible(true);
        Object object = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            object = constructor.newInstance();
        }
        main.invoke(object, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    private static void crash(Throwable thrown) {
        events.print("crash " + thrown.getClass().getName() + "\n");
        events.print("trace Exception in thread \"main\" " + thrown.toString().replaceAll("\\R", " ") + "\n");
        StackTraceElement[] calls = thrown.getStackTrace();
        for (int call = 0; call < Math.min(calls.length, 12) && !calls[call].getClassName().contains("reflect"); call++) {
            events.print("trace \tat " + calls[call] + "\n");
        }
        Runtime.getRuntime().halt(1);
    }

    /** Stands for Math.random(). */
    public static double random() {
        noteDraw("nextDouble");
        return chance.nextDouble();
    }

    /** Stands for Thread.sleep(long), which the page skips too. A call of that here would be rewritten to call this. */
    public static void sleep(long millis) throws InterruptedException {
        Thread.sleep(Math.min(millis, 0), 0);
    }

    /** Stands for new Random(). */
    public static Random generator() {
        return new Unseeded();
    }

    private static void noteDraw(String method) {
        if (DRAWN.add(method)) {
            events.print("draw " + method + "\n");
        }
    }

    /** Draws from the run's one generator, until it is given a seed of its own. */
    private static final class Unseeded extends Random {
        private static final long serialVersionUID = 1;
        private static final int MAX_NOTED = 10_000;

        /** Random's constructor sets a seed before this is given its value. */
        private boolean isSeeded = false;

        @Override
        public synchronized void setSeed(long seed) {
            super.setSeed(seed);
            isSeeded = true;
        }

        @Override
        protected int next(int bits) {
            if (isSeeded) {
                return super.next(bits);
            }
            if (draws++ < MAX_NOTED) {
                StackWalker.getInstance().walk(calls -> calls
                        .takeWhile(call -> call.getClassName().matches("(sameseed|java|jdk)\\..*"))
                        .map(StackWalker.StackFrame::getMethodName).filter(name -> name.startsWith("next"))
                        .reduce((inner, outer) -> outer)).ifPresent(Launcher::noteDraw);
            }
            return chance.nextInt() >>> (32 - bits);
        }
    }

    /** Unbuffered, so that nothing is lost when the program exits or is stopped. */
    private static final class Output extends FileOutputStream {
        private final int limit;
        private int count;

        Output(Path file, int limit) throws IOException {
            super(file.toFile());
            this.limit = limit;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            int kept = Math.min(length, limit - count);
            super.write(bytes, start, kept);
            count += kept;
            if (kept < length) {
                events.print("flood\n");
                Runtime.getRuntime().halt(1);
            }
        }
    }

    /** Gives a line for each read, as a terminal does. */
    private static final class Input extends InputStream {
        private final ByteArrayInputStream rest;
        private final boolean endsPrompts;
        private Output output;
        private boolean isInLine;
        private boolean hasEnded;

        Input(byte[] bytes, boolean endsPrompts) {
            rest = new ByteArrayInputStream(bytes);
            this.endsPrompts = endsPrompts;
        }

        void restart(Output next) {
            rest.reset();
            output = next;
            isInLine = false;
            hasEnded = false;
        }

        @Override
        public int read() throws IOException {
            int value = rest.read();
            if (value < 0 && !hasEnded) {
                hasEnded = true;
                events.print("end-of-input\n");
            } else if (value >= 0 && !isInLine) {
                if (endsPrompts) {
                    output.write('\n');
                }
                events.print("read " + output.count + "\n");
            }
            isInLine = value != '\n';
            return value;
        }

        @Override
        public int read(byte[] bytes, int start, int length) throws IOException {
            int count = 0;
            while (count < length && (count == 0 || isInLine)) {
                int value = read();
                if (value < 0) {
                    return count == 0 ? -1 : count;
                }
                bytes[start + count++] = (byte) value;
            }
            return count;
        }
    }
}
