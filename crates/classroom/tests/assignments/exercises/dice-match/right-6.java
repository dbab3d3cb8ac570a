public class DiceMatch {
    static int[] counts = new int[19];

    public static void main(String[] args) {
        System.out.println("Dice match: 3 dice, until the base comes back.");
        int base = rollDice();
        StringBuilder rolled = new StringBuilder();
        while (counts[base] == 0) {
            int roll = rollDice();
            counts[roll]++;
            rolled.append(String.format("%3d", roll));
        }
        System.out.println("  Base: " + base + " (to match)\nRolled:" + rolled + "\n Rolls: " + sum(3, 18));
        System.out.println("Higher: " + sum(base + 1, 18) + " rolls\n Lower: " + sum(3, base - 1) + " rolls");
    }

    static int sum(int from, int to) {
        return from > to ? 0 : counts[from] + sum(from + 1, to);
    }

    public static int rollDice() {
        return (int) (Math.ceil(Math.random() * 6) + Math.ceil(Math.random() * 6)
                + Math.ceil(Math.random() * 6));
    }
}
