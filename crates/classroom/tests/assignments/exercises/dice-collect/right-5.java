public class DiceCollect {
    public static void main(String[] args) {
        int[] counts = new int[19];
        System.out.print("We rolled");
        int rolls = collect(counts);
        System.out.println(".\nNumber of rolls = " + rolls);
        for (int total = 3; total < 19; total++) {
            String share = String.format("%.2f", percent(counts[total], rolls)),
                    bar = "#".repeat(counts[total]);
            System.out.println("Total " + total + ": count " + counts[total] + ", " + share + "% " + bar);
        }
    }

    static int collect(int[] counts) {
        int rolls = 0;
        for (int missing = 16; missing > 0; rolls++) {
            int roll = rollDice();
            if (counts[roll]++ == 0) missing--;
            System.out.printf(" %d", roll);
        }
        return rolls;
    }

    public static int rollDice() {
        int all = (int) (Math.random() * 216);
        return all / 36 + all / 6 % 6 + all % 6 + 3;
    }

    static boolean hasFrom(int[] counts, int at) {
        return at > 18 || counts[at] > 0 && hasFrom(counts, at + 1);
    }
    public static boolean hasEveryTotal(int[] counts) { return hasFrom(counts, 3); }
    public static double percent(int count, int rolls) { return count / (rolls / 100.0); }
}
