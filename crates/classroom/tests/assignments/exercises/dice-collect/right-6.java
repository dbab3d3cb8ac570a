import java.text.DecimalFormat;
import java.util.*;
import java.util.concurrent.ThreadLocalRandom;

public class DiceCollect {
    public static void main(String[] args) {
        List<Integer> rolls = new LinkedList<>();
        Set<Integer> seen = new HashSet<>();
        while (true) {
            int roll = rollDice();
            rolls.add(roll);
            if (seen.add(roll) && seen.size() == 16) break;
        }
        System.out.println("Rolls: " + rolls.size() + "\nRolled: " + rolls.toString().replace(",", ""));
        for (int total : new TreeSet<>(seen)) {
            int count = Collections.frequency(rolls, total);
            String share = new DecimalFormat("#.00").format(percent(count, rolls.size()));
            System.out.println(total + " - " + count + " - " + share + "%");
        }
    }

    public static int rollDice() {
        int[] dice = new int[3];
        Arrays.setAll(dice, i -> ThreadLocalRandom.current().nextInt(6) + 1);
        return dice[0] + dice[1] + dice[2];
    }

    public static boolean hasEveryTotal(int[] counts) {
        int[] sorted = counts.clone();
        Arrays.sort(sorted);
        return sorted[3] > 0;
    }

    public static double percent(int count, int rolls) { return 100f * count / rolls; }
}
