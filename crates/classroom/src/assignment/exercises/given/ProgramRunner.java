import static org.junit.jupiter.api.Assertions.fail;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.function.UnaryOperator;
import java.util.regex.*;
import org.junit.jupiter.api.function.Executable;

/** Runs your program for the tests. It types the input, and keeps what your program prints. */
class ProgramRunner {
    private static final Pattern NUMBER = Pattern.compile(
            "(?:(?<!\\d)-\\$?)?(?:\\d{1,3}(?:,\\d{3})+|\\d+|(?=\\.\\d))(?:\\.\\d+)?(?:[eE]-?\\d+)?");

    private final Class<?> program;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final PrintStream screen = new PrintStream(printed);
    private List<Executable> resets;
    private UnaryOperator<String> player;
    private Run run;

    /** All runs share this keyboard, because a static Scanner keeps the first one that it is given. */
    private final InputStream keyboard = new ByteArrayInputStream(new byte[0]) {
        @Override
        public int read(byte[] bytes, int start, int length) {
            if (available() == 0) {
                String line = player.apply(takeScreen());
                run.check(line != null,
                        "Your program should have ended by now, but it waits for more input.");
                run.typed.add(line);
                buf = (line + "\n").getBytes();
                pos = 0;
                count = buf.length;
            }
            return super.read(bytes, start, length);
        }
    };

    ProgramRunner(Class<?> program) {
        this.program = program;
        System.setIn(keyboard);
    }

    /** Runs main, and types these lines. */
    Run main(String... lines) {
        return call("main", this::callMain, lines);
    }

    /** Runs main. The player is given each screen, and returns the next line to type. */
    Run main(UnaryOperator<String> player) {
        return run("main", this::callMain, player);
    }

    /** Runs a call, and types these lines. A failure shows the name of the call. */
    Run call(String name, Executable code, String... lines) {
        Iterator<String> rest = List.of(lines).iterator();
        run(name, code, shown -> rest.hasNext() ? rest.next() : null);
        run.check(!rest.hasNext(), "Your program ended before it had read all of " + List.of(lines) + ".");
        return run;
    }

    private Run run(String name, Executable code, UnaryOperator<String> player) {
        this.player = player;
        run = new Run(name);
        PrintStream original = System.out;
        System.setIn(keyboard);
        System.setOut(screen);
        printed.reset();
        try {
            resetStaticVariables();
            code.execute();
            takeScreen();
        } catch (Error error) {
            throw error;
        } catch (Throwable crash) {
            takeScreen();
            fail(describe(crash) + run.ending(), crash);
        } finally {
            System.setOut(original);
        }
        return run;
    }

    private void callMain() throws Throwable {
        try {
            program.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    /** Puts back the usual kinds of static variable, so that one run does not affect the next. */
    private void resetStaticVariables() throws Throwable {
        if (resets == null) {
            resets = new ArrayList<>();
            for (Field field : program.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    addResets(field, field.get(null));
                }
            }
        }
        for (Executable reset : resets) {
            reset.execute();
        }
    }

    private void addResets(Field field, Object first) {
        if (!Modifier.isFinal(field.getModifiers())) {
            resets.add(() -> field.set(null, first instanceof Scanner ? new Scanner(keyboard) : first));
        }
        if (first instanceof int[] array) {
            int[] copy = array.clone();
            resets.add(() -> System.arraycopy(copy, 0, array, 0, copy.length));
        } else if (first instanceof Collection<?> items && items.isEmpty()) {
            resets.add(() -> {
                if (!items.isEmpty()) {
                    items.clear();
                }
            });
        }
    }

    private String describe(Throwable crash) {
        if ("Scanner closed".equals(crash.getMessage())) {
            return "Your program reads from a Scanner that it has closed. Remove the call to close().";
        }
        for (StackTraceElement call : crash.getStackTrace()) {
            if (call.getClassName().equals(program.getName())) {
                return "Your program crashed on line " + call.getLineNumber() + ": " + crash;
            }
        }
        return "Your program crashed: " + crash;
    }

    private String takeScreen() {
        String text = printed.toString().replace("\r", "");
        printed.reset();
        run.screens.add(text.contains("\033") ? text.replaceAll("\033\\[[0-9;]*[A-Za-z]", "") : text);
        return run.last();
    }

    /** Fails unless the condition is true, and shows only the message. */
    void check(boolean condition, String message) {
        if (!condition) {
            fail(message);
        }
    }

    /** Finds the numbers in a text, such as 12, -0.5 and $1,200.00. */
    static List<Double> numbersIn(String text) {
        List<Double> numbers = new ArrayList<>();
        for (Matcher match = NUMBER.matcher(text); match.find(); ) {
            numbers.add(Double.valueOf(match.group().replace("$", "").replace(",", "")));
        }
        return numbers;
    }

    /** One run. A screen is what was printed before a line was typed, or after the last line. */
    static class Run {
        final List<String> screens = new ArrayList<>();
        final List<String> typed = new ArrayList<>();
        private final String name;
        private String[] lowerCaseLines;

        Run(String name) {
            this.name = name;
        }

        String output() {
            return String.join("\n", screens);
        }

        /** Returns a screen in lower case. Screen 0 comes before any input. */
        String screen(int index) {
            return screens.get(index).toLowerCase();
        }

        String last() {
            return screen(screens.size() - 1);
        }

        /** Returns the words on a screen. A dash counts as a letter. */
        List<String> words(int index) {
            return List.of(screen(index).split("[^a-z0-9-]+"));
        }

        /** Returns what follows a label on each line that has it, in lower case. */
        List<String> after(String label) {
            if (lowerCaseLines == null) {
                lowerCaseLines = output().toLowerCase().split("\n");
            }
            String name = label.toLowerCase();
            List<String> exact = new ArrayList<>(), loose = new ArrayList<>();
            for (String line : lowerCaseLines) {
                int start = line.indexOf(name);
                if (start >= 0) {
                    String rest = line.substring(start + name.length());
                    (line.substring(0, start).isBlank() && rest.startsWith(":") ? exact : loose).add(rest);
                }
            }
            if (exact.isEmpty() && loose.isEmpty()) {
                fail("Print a line that starts with \"" + label + ":\"." + ending());
            }
            return exact.isEmpty() ? loose : exact;
        }

        List<Double> numbers(String label) {
            List<Double> numbers = numbersIn(String.join("\n", after(label)));
            if (numbers.isEmpty()) {
                fail("Print a number after \"" + label + ":\", on the same line." + ending());
            }
            return numbers;
        }

        double number(String label) {
            return numbers(label).get(0);
        }

        int wholeNumber(String label) {
            double number = number(label);
            check(number == (int) number, "Print a whole number after \"" + label + ":\".");
            return (int) number;
        }

        int[] wholeNumbers(String label) {
            List<Double> numbers = numbers(label);
            int[] whole = new int[numbers.size()];
            for (int i = 0; i < whole.length; i++) {
                whole[i] = numbers.get(i).intValue();
            }
            return whole;
        }

        /** Fails unless the condition is true, and shows how the run ended. */
        void check(boolean condition, String message) {
            if (!condition) {
                fail(message + ending());
            }
        }

        /** Checks that a screen has this text, in capital or small letters. */
        void checkShows(int index, String text) {
            String when = index == 0 ? "At the start" : "After the input " + typed.get(index - 1);
            check(screen(index).contains(text.toLowerCase()), when + ", print \"" + text + "\".");
        }

        void checkWin() {
            checkShows(typed.size(), "You win");
            check(!last().contains("you lose"), "The player won, so do not print \"You lose\".");
        }

        void checkLoss(String secret) {
            checkShows(typed.size(), "You lose");
            checkShows(typed.size(), secret);
            check(!last().contains("you win"), "The player lost, so do not print \"You win\".");
        }

        private String ending() {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < screens.size(); i++) {
                text.append(screens.get(i)).append(i < typed.size() ? typed.get(i) + "\n" : "");
            }
            if (text.length() > 600) {
                text.replace(0, text.length() - 600, "...");
            }
            String shown = text.toString().stripTrailing();
            return "\nThe call of " + name
                    + (shown.isEmpty() ? " printed nothing." : " showed this:\n" + shown);
        }
    }
}
