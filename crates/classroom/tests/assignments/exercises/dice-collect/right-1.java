public class DiceCollect {
    public static void main(String[] args) {
        int[] counts = new int[19];
        int rolls = 0;
        System.out.print("Rolled:");
        while (!hasEveryTotal(counts)) {
            int roll = rollDice();
            System.out.print(" " + roll);
            counts[roll]++;
            rolls++;
        }
        System.out.println("\nRolls: " + rolls);
        System.out.println("Total  Count  Percent");
        for (int total = 3; total <= 18; total++) {
            System.out.printf("%5d%7d%8.2f%%%n", total, counts[total], percent(counts[total], rolls));
        }
    }

    public static int rollDice() {
        int sum = 0;
        for (int die = 0; die < 3; die++) sum += (int) (Math.random() * 6) + 1;
        return sum;
    }

    public static boolean hasEveryTotal(int[] counts) {
        for (int i = 3; i < counts.length; i++) {
            if (counts[i] == 0) return false;
        }
        return true;
    }

    public static double percent(int count, int rolls) {
        return 100.0 * count / rolls;
    }
}
