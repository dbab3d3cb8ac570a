public class DiceMatch {
    public static void main(String[] args) {
        // TODO: Roll the base. Then roll until that total comes up again, and print the results.
    }

    /** Rolls three six-sided dice, and returns their total. */
    public static int rollDice() {
        return 0; // TODO
    }
}
