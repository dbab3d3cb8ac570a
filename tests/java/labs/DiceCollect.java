import java.util.Arrays;
import java.util.Random;

/** The dice-collect lab. Argument: the seed. */
public class DiceCollect {
    public static void main(String[] args) {
        Random random = new Random(Integer.parseInt(args[0]));
        int[] counts = new int[19];
        int rolls = 0;
        while (Arrays.stream(counts, 3, 19).anyMatch(count -> count == 0)) {
            counts[(random.nextInt(6) + 1) + (random.nextInt(6) + 1) + (random.nextInt(6) + 1)]++;
            rolls++;
        }
        System.out.printf("Rolls: %d%nTotal  Count  Percent%n", rolls);
        for (int total = 3; total <= 18; total++) {
            System.out.printf("%5d%7d%8.2f%%%n", total, counts[total], 100.0 * counts[total] / rolls);
        }
    }
}
