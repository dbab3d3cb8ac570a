import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.*;

class DiceMatchTest {
    static final ProgramRunner PROGRAM = new ProgramRunner(DiceMatch.class);

    record Game(ProgramRunner.Run run, int base, int[] rolled) {
        @Override
        public String toString() {
            return "the base " + base + " and the rolls " + Arrays.toString(rolled);
        }
    }

    static final List<Game> GAMES = new ArrayList<>();

    @Test
    @DisplayName("rollDice gives the totals of three dice, from 3 to 18")
    void rollsThreeDice() {
        // A right method fails here less than once in 10^9 tries.
        int[] counts = new int[19];
        for (int i = 0; i < 5000; i++) {
            int total = DiceMatch.rollDice();
            if (total < 3 || total > 18) {
                fail("rollDice() returned " + total + ". Three dice give from 3 to 18.");
            }
            counts[total]++;
        }
        for (int total = 3; total <= 18; total++) {
            PROGRAM.check(counts[total] > 0, "In 5000 calls, rollDice() never returned " + total + ".");
        }
        int middle = counts[9] + counts[10] + counts[11] + counts[12];
        PROGRAM.check(2150 < middle && middle < 2650,
                "Three dice give from 9 to 12 about 2400 times in 5000, but"
                + " rollDice() did so " + middle + " times. Roll each die by itself.");
    }

    @Test
    @DisplayName("main rolls three dice for the base, and for each roll after it")
    void usesDice() {
        // A right program fails here less than once in 10^20 tries.
        Set<Integer> bases = new TreeSet<>();
        for (Game game : games()) {
            game.run.check(3 <= game.base && game.base <= 18, "The base must be from 3 to 18.");
            for (int total : game.rolled) {
                game.run.check(3 <= total && total <= 18, "Each roll must be from 3 to 18.");
            }
            bases.add(game.base);
        }
        PROGRAM.check(bases.size() > 4, "80 runs had only the bases " + bases + ". Roll three dice for it.");
    }

    @Test
    @DisplayName("The rolls stop at the first one that matches the base")
    void stopsAtMatch() {
        for (Game game : games()) {
            int last = game.rolled.length - 1;
            game.run.check(game.rolled[last] == game.base, "The Rolled line must end with the match.");
            for (int i = 0; i < last; i++) {
                game.run.check(game.rolled[i] != game.base, "Only the last of the rolls may equal the base.");
            }
        }
    }

    @Test
    @DisplayName("Rolls is the number of rolls after the base")
    void countsRolls() {
        for (Game game : games()) {
            assertEquals(game.rolled.length, game.run.wholeNumber("Rolls"), () -> "Rolls, for " + game);
        }
    }

    @Test
    @DisplayName("Higher is the number of rolls above the base")
    void countsHigher() {
        for (Game game : games()) {
            long higher = Arrays.stream(game.rolled).filter(total -> total > game.base).count();
            assertEquals(higher, game.run.wholeNumber("Higher"), () -> "Higher, for " + game);
        }
    }

    @Test
    @DisplayName("Lower is the number of rolls below the base")
    void countsLower() {
        for (Game game : games()) {
            long lower = Arrays.stream(game.rolled).filter(total -> total < game.base).count();
            assertEquals(lower, game.run.wholeNumber("Lower"), () -> "Lower, for " + game);
        }
    }

    /** The tests share the same 80 runs of main. */
    static List<Game> games() {
        while (GAMES.size() < 80) {
            ProgramRunner.Run run = PROGRAM.main();
            GAMES.add(new Game(run, run.wholeNumber("Base"), run.wholeNumbers("Rolled")));
        }
        return GAMES;
    }
}
