import java.util.*;
import java.util.stream.*;

public class DiceCollect {
    public static void main(String[] args) {
        int[] counts = new int[19];
        var rolled = new StringJoiner(",", "Rolled: ", "");
        do {
            int roll = rollDice();
            counts[roll] += 1;
            rolled.add("" + roll);
        } while (!hasEveryTotal(counts));
        int rolls = IntStream.of(counts).sum();
        System.out.printf("%s%nRolls: %,d%n", rolled, rolls);
        IntStream.rangeClosed(3, 18).forEach(
                total -> System.out.printf("%02d | %d | %.3f%n", total, counts[total],
                        percent(counts[total], rolls)));
    }

    public static int rollDice() { return new Random().ints(3, 1, 7).sum(); }
    public static boolean hasEveryTotal(int[] counts) {
        return Arrays.stream(counts, 3, 19).allMatch(n -> n > 0);
    }
    public static double percent(int count, int rolls) { return count * 100.0 / rolls; }
}
