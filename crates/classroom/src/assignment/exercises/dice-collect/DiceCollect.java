public class DiceCollect {
    public static void main(String[] args) {
        int[] counts = new int[19];
        // TODO: Roll until every total has come up, and print the results.
    }

    /** Rolls three six-sided dice, and returns their total. */
    public static int rollDice() {
        return 0; // TODO
    }

    /** Returns whether every total from 3 to 18 has come up. Each total is an index of the array. */
    public static boolean hasEveryTotal(int[] counts) {
        return false; // TODO
    }

    /** Returns what percentage of the rolls the count is, from 0 to 100. */
    public static double percent(int count, int rolls) {
        return 0; // TODO
    }
}
