import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.*;

class MastermindTest {
    static final ProgramRunner PROGRAM = new ProgramRunner(Mastermind.class);
    static final String NINE_GUESSES = "1234 1122 3345 6543 5566 2161 4444 6215 2356";

    /** Each row has a code, a guess, the number correct and the number in the right spot. */
    static final int[][] NO_REPEATS = {
        {1234, 1234, 4, 4}, {1234, 4321, 4, 0}, {1234, 1243, 4, 2}, {1234, 5634, 2, 2},
        {6543, 1256, 2, 0}, {2461, 2135, 2, 1}, {3516, 4256, 2, 1},
    };
    static final int[][] REPEATS = {
        {1234, 1122, 2, 1}, {1122, 1234, 2, 1}, {1122, 2211, 4, 0}, {1111, 2345, 0, 0}, {6166, 6661, 4, 2},
        {1234, 4444, 1, 1}, {5555, 1525, 2, 2}, {1223, 2221, 3, 2}, {3345, 5533, 3, 0}, {6662, 2226, 2, 0},
    };

    @Test
    @DisplayName("makeCode gives four random digits from 1 to 6")
    void makesCodes() {
        // A right method fails here less than once in 10^14 tries.
        Set<String> codes = new HashSet<>();
        for (int i = 0; i < 200; i++) {
            String code = String.valueOf(Mastermind.makeCode());
            PROGRAM.check(code.matches("[1-6]{4}"), "makeCode() returned \"" + code + "\".");
            codes.add(code);
        }
        for (int index = 0; index < 4; index++) {
            Set<Character> digits = new TreeSet<>();
            for (String code : codes) {
                digits.add(code.charAt(index));
            }
            assertEquals("[1, 2, 3, 4, 5, 6]", digits.toString(),
                    "The digits at index " + index + " of 200 codes");
        }
        PROGRAM.check(codes.size() > 100, "Too many of 200 codes were the same. Draw each digit by itself.");
        PROGRAM.check(codes.stream().anyMatch(code -> code.matches(".*(.).*\\1.*")),
                "None of 200 codes had a digit twice. A digit may come up more than once.");
    }

    @Test
    @DisplayName("countRightSpot counts the digits that are in the right spot")
    void countsRightSpots() {
        for (int[][] table : List.of(NO_REPEATS, REPEATS)) {
            for (int[] row : table) {
                assertEquals(row[3], Mastermind.countRightSpot("" + row[0], "" + row[1]),
                        call("countRightSpot", row));
            }
        }
    }

    @Test
    @DisplayName("countCorrect counts the digits that are in the code, in any spot")
    void countsCorrect() {
        for (int[] row : NO_REPEATS) {
            assertEquals(row[2], Mastermind.countCorrect("" + row[0], "" + row[1]),
                    call("countCorrect", row));
        }
    }

    @Test
    @DisplayName("countCorrect matches each digit only once")
    void countsRepeats() {
        for (int[] row : REPEATS) {
            assertEquals(row[2], Mastermind.countCorrect("" + row[0], "" + row[1]),
                    call("countCorrect", row));
        }
    }

    @Test
    @DisplayName("play prints both counts after a wrong guess, and keeps the code secret")
    void givesClues() {
        ProgramRunner.Run run = play("3526", "1111 2233 6523 3521 3526");
        run.checkShows(1, "0 correct, 0 in the right spot");
        run.checkShows(2, "2 correct, 0 in the right spot");
        run.checkShows(3, "4 correct, 2 in the right spot");
        run.checkShows(4, "3 correct, 3 in the right spot");
        for (int i = 0; i < 5; i++) {
            run.check(!run.screen(i).contains("3526"), "The code 3526 must stay secret.");
        }
    }

    @Test
    @DisplayName("Guessing the code wins, even at the tenth guess")
    void wins() {
        play("3526", "3526").checkWin();
        play("3526", NINE_GUESSES + " 3526").checkWin();
    }

    @Test
    @DisplayName("The tenth wrong guess loses, and the code is shown")
    void loses() {
        play("3526", NINE_GUESSES + " 3525").checkLoss("3526");
    }

    @Test
    @DisplayName("main plays a game with a random code")
    void playsWholeGame() {
        Set<String> codes = new TreeSet<>(), keptSecret = new TreeSet<>();
        for (int game = 0; game < 8; game++) {
            Deque<String> guesses = new ArrayDeque<>(List.of((NINE_GUESSES + " 3525").split(" ")));
            ProgramRunner.Run run = PROGRAM.main(screen -> guesses.poll());
            int last = run.typed.size();
            run.check(last > 0, "main should play a game.");
            // Now and then one of the guesses wins by luck.
            String code = run.last().contains("you win") ? run.typed.get(last - 1) : codeAfterLoss(run);
            for (int i = 1; i < last; i++) {
                run.checkShows(i, clue(code, run.typed.get(i - 1)));
            }
            codes.add(code);
            if (!run.screen(0).contains(code)) {
                keptSecret.add(code);
            }
        }
        // A right program has one code in all eight games less than once in 10^21 tries.
        PROGRAM.check(codes.size() > 1, "Eight games all had the code " + codes + ". Make a random one.");
        PROGRAM.check(!keptSecret.isEmpty(), "main prints the code before the first guess. Keep it secret.");
    }

    /** If the last screen has several codes, the secret is the one that fits the most clues. */
    static String codeAfterLoss(ProgramRunner.Run run) {
        run.check(run.typed.size() == 10, "main should play until the tenth wrong guess.");
        String code = null;
        int mostFits = -1;
        for (String word : run.words(10)) {
            if (word.matches("[1-6]{4}") && !run.typed.contains(word)) {
                int fits = 0;
                for (int i = 1; i < 10; i++) {
                    fits += run.screen(i).contains(clue(word, run.typed.get(i - 1))) ? 1 : 0;
                }
                code = fits > mostFits ? word : code;
                mostFits = Math.max(fits, mostFits);
            }
        }
        run.check(code != null, "After a loss, print the code: four digits from 1 to 6.");
        run.checkLoss(code);
        return code;
    }

    static String clue(String code, String guess) {
        return Mastermind.countCorrect(code, guess) + " correct, "
                + Mastermind.countRightSpot(code, guess) + " in the right spot";
    }

    static ProgramRunner.Run play(String code, String guesses) {
        return PROGRAM.call("play(\"" + code + "\", in)",
                () -> Mastermind.play(code, new Scanner(System.in)), guesses.split(" "));
    }

    static String call(String method, int[] row) {
        return method + "(\"" + row[0] + "\", \"" + row[1] + "\")";
    }
}
