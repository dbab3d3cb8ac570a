import static org.junit.jupiter.api.Assertions.*;

import java.io.*;
import java.util.*;
import java.util.regex.*;
import org.junit.jupiter.api.*;

/** Runs a random program many times, and checks what must hold whatever it draws. Change it to suit your task. */
class RandomTest {
    static final String INPUT = "";
    static final int LOW = 1, HIGH = 6, RUNS = 300;

    @Test
    @DisplayName("Every result is in range")
    void inRange() throws Exception {
        for (int result : results()) {
            assertTrue(LOW <= result && result <= HIGH, "It printed " + result + ", which is out of range.");
        }
    }

    @Test
    @DisplayName("Every value comes up")
    void allComeUp() throws Exception {
        List<Integer> results = results();
        for (int value = LOW; value <= HIGH; value++) {
            assertTrue(results.contains(value), value + " never came up in " + RUNS + " runs.");
        }
    }

    /** The last whole number that each run prints. */
    static List<Integer> results() throws Exception {
        List<Integer> results = new ArrayList<>();
        Pattern number = Pattern.compile("-?\\d+");
        // One stream serves every run, because a program may keep its Scanner in a static field.
        System.setIn(KEYBOARD);
        for (int run = 0; run < RUNS; run++) {
            typed = 0;
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            PrintStream screen = System.out;
            System.setOut(new PrintStream(output));
            try {
                Main.main(new String[0]);
            } finally {
                System.out.flush();
                System.setOut(screen);
            }
            String last = null;
            for (Matcher found = number.matcher(output.toString()); found.find(); ) last = found.group();
            assertNotNull(last, "It printed no number.");
            results.add(Integer.parseInt(last));
        }
        return results;
    }

    static int typed;
    static final InputStream KEYBOARD = new InputStream() {
        public int read() {
            return typed < INPUT.length() ? INPUT.charAt(typed++) : -1;
        }
    };
}
