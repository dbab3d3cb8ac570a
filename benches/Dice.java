import java.util.Locale;
import java.util.Random;

/**
 * The loop behind "Run it many times", over java.util.Random. Arguments: the lab, the seed and the runs.
 *
 * <p>It prints the time of the loop alone, then the totals in the words that start the page's result.
 */
public class Dice {
    public static void main(String[] args) {
        if (args.length != 3 || !args[0].matches("dice-(match|collect)")) {
            System.err.println("usage: java Dice.java dice-match|dice-collect SEED RUNS");
            System.exit(2);
        }
        boolean match = args[0].equals("dice-match");
        Random random = new Random(Integer.parseInt(args[1]));
        int runs = Integer.parseInt(args[2]);

        long start = System.nanoTime();
        int rolls = 0, longest = 0;
        for (int run = 0; run < runs; run++) {
            int taken = match ? untilMatch(random) : untilComplete(random);
            rolls += taken;
            longest = Math.max(longest, taken);
        }
        System.out.printf(Locale.US, "%.1f ms%n", (System.nanoTime() - start) / 1e6);
        System.out.printf(Locale.US, "%,d runs took %,d rolls, the longest %,d. The mean is %.2f%n",
                runs, rolls, longest, (double) rolls / runs);
    }

    private static int untilMatch(Random random) {
        int base = roll(random), rolls = 1;
        while (roll(random) != base) {
            rolls++;
        }
        return rolls;
    }

    private static int untilComplete(Random random) {
        int rolls = 0;
        for (int missing = (2 << 18) - (1 << 3); missing != 0; rolls++) {
            missing &= ~(1 << roll(random));
        }
        return rolls;
    }

    private static int roll(Random random) {
        return random.nextInt(6) + random.nextInt(6) + random.nextInt(6) + 3;
    }
}
