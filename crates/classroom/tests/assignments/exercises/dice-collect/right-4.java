import java.util.Random;

public class DiceCollect {
    static int[] counts = new int[19];
    static int rolls;
    static String rolled = "";

    public static void main(String[] args) {
        System.out.println("Rolling 3 dice until 3 to 18 have all come up.");
        for (; !hasEveryTotal(counts); rolls++) {
            int roll = rollDice();
            counts[roll]++;
            rolled += roll + " ";
        }
        for (int total = 18; total > 2; total--) {
            System.out.println(total + "\t" + counts[total] + "\t" + percent(counts[total], rolls) + " %");
        }
        System.out.println("ROLLS: " + rolls + "\nROLLED: " + rolled);
    }

    static int die() { return new Random().nextInt(1, 7); }
    public static int rollDice() { return die() + die() + die(); }
    public static double percent(int count, int rolls) { return Math.round(10000.0 * count / rolls) / 100.0; }

    public static boolean hasEveryTotal(int[] counts) {
        boolean all = true;
        for (int total = 3; total <= 18; total++) all = all && counts[total] != 0;
        return all;
    }
}
