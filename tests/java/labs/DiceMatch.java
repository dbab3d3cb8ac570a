import java.util.Random;

/** The dice-match lab. Argument: the seed. */
public class DiceMatch {
    public static void main(String[] args) {
        Random random = new Random(Integer.parseInt(args[0]));
        int base = roll(random), rolls = 0, higher = 0, lower = 0, total;
        do {
            total = roll(random);
            rolls++;
            higher += total > base ? 1 : 0;
            lower += total < base ? 1 : 0;
        } while (total != base);
        System.out.printf("Base roll: %d%nRolls to match it: %d%nHigher: %d%nLower: %d%n", base, rolls, higher, lower);
    }

    private static int roll(Random random) {
        return (random.nextInt(6) + 1) + (random.nextInt(6) + 1) + (random.nextInt(6) + 1);
    }
}
