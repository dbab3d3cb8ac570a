import java.util.*;

public class DiceCollect {
    static final Random RANDOM = new Random();

    public static void main(String[] args) {
        List<Integer> rolls = new ArrayList<>();
        Map<Integer, Integer> counts = new TreeMap<>();
        while (counts.size() < 16) {
            rolls.add(rollDice());
            counts.merge(rolls.getLast(), 1, Integer::sum);
        }
        System.out.println("Rolled: " + rolls + "\nRolls: " + rolls.size());
        counts.forEach((total, count) ->
                System.out.println(total + " came up " + count + " times (" + percent(count, rolls.size())
                        + "%)"));
    }

    public static int rollDice() { return RANDOM.nextInt(6) + RANDOM.nextInt(6) + RANDOM.nextInt(6) + 3; }
    public static double percent(int count, int rolls) { return (double) count / rolls * 100; }

    public static boolean hasEveryTotal(int[] counts) {
        int seen = 0;
        for (int count : counts) seen += count > 0 ? 1 : 0;
        return seen == 16;
    }
}
