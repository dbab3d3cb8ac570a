import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.tools.ToolProvider;

/**
 * Plays faulty Guess programs, which may never end, in one JVM.
 *
 * <p>The first argument is an empty folder, and each other is a run: a whole input to pipe, or a seed
 * for a player who halves the range by the hints. Standard input has the sources, each ended by U+0000.
 * Each gets its transcripts, each ended by U+0001, and then U+0000. One that does not compile gets none.
 */
public class Player {
    private static final int PATIENCE = 12;
    private static final Random CLOCK = new Random(7);
    private static int turns;

    /** Ends a run as Ctrl+C does. */
    private static final class Stopped extends Error {
        private static final long serialVersionUID = 1;
    }

    private static final class Exited extends Error {
        private static final long serialVersionUID = 1;
    }

    public static boolean turn() {
        if (++turns > 10_000) {
            throw new Stopped();
        }
        return true;
    }

    public static void exit(int status) {
        throw new Exited();
    }

    /** Stands in for whatever differs from run to run, so that a measurement repeats. */
    public static Random chance() {
        return new Random(CLOCK.nextLong());
    }

    public static void main(String[] args) throws Exception {
        PrintStream answers = System.out;
        for (String source : new String(System.in.readAllBytes(), UTF_8).split("\0")) {
            Path folder = Files.createTempDirectory(Path.of(args[0]), "guess");
            Path file = Files.writeString(folder.resolve("Guess.java"), tamed(source));
            OutputStream nowhere = OutputStream.nullOutputStream();
            if (ToolProvider.getSystemJavaCompiler().run(null, nowhere, nowhere, "-proc:none", file.toString()) == 0
                    && Files.exists(folder.resolve("Guess.class"))) {
                for (int run = 1; run < args.length; run++) {
                    answers.print(run(folder, args[run]) + "\1");
                }
            }
            answers.print("\0");
        }
        answers.flush();
    }

    private static String tamed(String source) {
        return source.replaceAll("(?m)^package .*;", "")
                .replaceAll("\\bwhile\\s*\\((?!true\\)|\\w+\\s*=[^=])", "$0Player.turn() && ")
                .replace("System.exit(", "Player.exit(")
                .replaceAll("new (java\\.util\\.)?Random\\(\\)", "Player.chance()")
                .replace("Math.random()", "Player.chance().nextDouble()")
                .replaceAll("System\\.(currentTimeMillis|nanoTime)\\(\\)", "Player.chance().nextLong()");
    }

    private static String run(Path folder, String input) throws Exception {
        Screen screen = new Screen();
        boolean isPiped = input.contains(" ");
        byte[] lines = (input.replace(' ', '\n') + "\n").getBytes(UTF_8);
        System.setIn(isPiped ? new ByteArrayInputStream(lines) : new Keyboard(input, screen));
        System.setOut(new PrintStream(screen, true, UTF_8));
        turns = 0;
        String ending = "";
        try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            Method main = loader.loadClass("Guess").getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            Throwable cause = thrown.getCause();
            if (cause instanceof Stopped) {
                ending = isPiped && !screen.toString(UTF_8).endsWith("\n") ? "\n^C\n" : "^C\n";
            } else if (!(cause instanceof Exited)) {
                ending = "Exception in thread \"main\" " + cause + "\n\tat Guess.main(Guess.java)\n";
            }
        }
        String text = "$ java Guess" + (isPiped ? " <<< \"" + input + "\"\n" : "\n") + screen.toString(UTF_8) + ending;
        return text.replace("\r\n", "\n") + (text.endsWith("\n") ? "" : "\n");
    }

    private static final class Screen extends ByteArrayOutputStream {
        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            if (count > 3000) {
                throw new Stopped();
            }
            super.write(bytes, offset, length);
        }
    }

    /** Types the seed, then follows the hints. Once they leave no number it guesses nearby, and at last gives up. */
    private static final class Keyboard extends InputStream {
        private final String seed;
        private final Screen screen;
        private final List<Integer> guesses = new ArrayList<>();
        private int seen = -1;
        private int low = 1;
        private int high = 100;

        Keyboard(String seed, Screen screen) {
            this.seed = seed;
            this.screen = screen;
        }

        @Override
        public int read() {
            throw new UnsupportedOperationException("a terminal gives a line at a time");
        }

        @Override
        public int read(byte[] into, int offset, int length) {
            byte[] line = ((seen < 0 ? seed : guess()) + "\n").getBytes(UTF_8);
            screen.write(line, 0, line.length);
            seen = screen.toString(UTF_8).length();
            System.arraycopy(line, 0, into, offset, line.length);
            return line.length;
        }

        private int guess() {
            String answer = screen.toString(UTF_8).substring(seen).toLowerCase();
            if (guesses.size() == PATIENCE) {
                throw new Stopped();
            }
            int last = guesses.isEmpty() ? 0 : guesses.get(guesses.size() - 1);
            if (answer.contains("higher") || answer.contains("too low")) {
                low = Math.max(low, last + 1);
            } else if (last > 0 && (answer.contains("lower") || answer.contains("too high"))) {
                high = Math.min(high, last - 1);
            }
            int guess = (low + high) / 2;
            for (int step = 1; guesses.contains(guess); step++) {
                guess += step % 2 == 0 ? -step : step;
            }
            guesses.add(guess);
            return guess;
        }
    }
}
