import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.*;

class DiceCollectTest {
    static final ProgramRunner PROGRAM = new ProgramRunner(DiceCollect.class);

    /** The rows are the numbers of each line that has three. */
    record Game(ProgramRunner.Run run, List<Integer> rolled, List<List<Double>> rows) {
        /** A sentence may have three numbers too, so this picks the row that is nearest to being right. */
        List<Double> row(int total) {
            int count = timesRolled(total);
            double percent = DiceCollect.percent(count, rolled.size());
            Optional<List<Double>> best = rows.stream().filter(row -> row.get(0) == total).min(Comparator
                    .comparingDouble(row -> Math.abs(row.get(1) - count) + Math.abs(row.get(2) - percent)));
            run.check(best.isPresent(), "Print a line with " + total + ", its count and its percentage.");
            return best.get();
        }

        int timesRolled(int total) {
            return Collections.frequency(rolled, total);
        }
    }

    static final List<Game> GAMES = new ArrayList<>();

    @Test
    @DisplayName("rollDice gives the totals of three dice, from 3 to 18")
    void rollsThreeDice() {
        // A right method fails here less than once in 10^9 tries.
        int[] counts = new int[19];
        for (int i = 0; i < 5000; i++) {
            int total = DiceCollect.rollDice();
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
    @DisplayName("hasEveryTotal is true only when no total from 3 to 18 is missing")
    void findsMissingTotals() {
        int[] full = {0, 0, 0, 1, 2, 4, 9, 12, 20, 25, 27, 30, 22, 19, 14, 8, 5, 3, 1};
        assertEquals(true, DiceCollect.hasEveryTotal(full.clone()),
                "hasEveryTotal(" + Arrays.toString(full) + ")");
        for (int total = 3; total <= 18; total++) {
            int[] counts = full.clone();
            counts[total] = 0;
            assertEquals(false, DiceCollect.hasEveryTotal(counts),
                    "hasEveryTotal(" + Arrays.toString(counts) + ")");
        }
    }

    @Test
    @DisplayName("percent gives a percentage, with its decimals")
    void givesPercentages() {
        assertEquals(12.5, DiceCollect.percent(1, 8), 0.01, "percent(1, 8)");
        assertEquals(66.667, DiceCollect.percent(200, 300), 0.01, "percent(200, 300)");
        assertEquals(100, DiceCollect.percent(7, 7), 0.01, "percent(7, 7)");
    }

    @Test
    @DisplayName("main rolls until every total has come up, and no longer")
    void stopsInTime() {
        Set<String> outputs = new HashSet<>();
        for (Game game : games()) {
            for (int total : game.rolled) {
                game.run.check(3 <= total && total <= 18, "Each roll must be from 3 to 18.");
            }
            for (int total = 3; total <= 18; total++) {
                game.run.check(game.timesRolled(total) > 0, "The Rolled line has no " + total + ".");
            }
            int last = game.rolled.get(game.rolled.size() - 1);
            game.run.check(game.timesRolled(last) == 1, "Stop rolling as soon as every total has come up.");
            outputs.add(game.run.output());
        }
        PROGRAM.check(outputs.size() > 1, "main prints the same rolls each time. They should be random.");
    }

    @Test
    @DisplayName("Rolls is the number of rolls")
    void countsRolls() {
        for (Game game : games()) {
            assertEquals(game.rolled.size(), game.run.wholeNumber("Rolls"),
                    "Rolls should count the Rolled line");
        }
    }

    @Test
    @DisplayName("Each total's count agrees with the rolls")
    void countsTotals() {
        for (Game game : games()) {
            for (int total = 3; total <= 18; total++) {
                assertEquals(game.timesRolled(total), game.row(total).get(1).intValue(),
                        "The count for " + total + " should say how often it is in the Rolled line");
            }
        }
    }

    @Test
    @DisplayName("Each total's percentage agrees with the rolls")
    void printsPercentages() {
        for (Game game : games()) {
            int rolls = game.rolled.size();
            for (int total = 3; total <= 18; total++) {
                int count = game.timesRolled(total);
                assertEquals(DiceCollect.percent(count, rolls), game.row(total).get(2), 0.011,
                        "The percentage for " + total + " should be percent(" + count + ", " + rolls + ")");
            }
        }
    }

    /** The tests share the same 6 runs of main. */
    static List<Game> games() {
        while (GAMES.size() < 6) {
            ProgramRunner.Run run = PROGRAM.main();
            List<Integer> rolled = Arrays.stream(run.wholeNumbers("Rolled")).boxed().toList();
            List<List<Double>> rows = run.last().lines().filter(line -> !line.startsWith("rolled:"))
                    .map(ProgramRunner::numbersIn).filter(numbers -> numbers.size() == 3).toList();
            GAMES.add(new Game(run, rolled, rows));
        }
        return GAMES;
    }
}
