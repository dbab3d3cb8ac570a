public class DiceMatch {
    public static void main(String[] args) {
        int base = rollDice(), rolls = 0, higher = 0, lower = 0, total;
        System.out.println("Base: " + base);
        System.out.print("Rolled:");
        do {
            total = rollDice();
            System.out.print(" " + total);
            rolls++;
            if (total > base) higher++;
            else if (total < base) lower++;
        } while (total != base);
        System.out.println("\nRolls: " + rolls);
        System.out.println("Higher: " + higher);
        System.out.println("Lower: " + lower);
    }

    public static int rollDice() {
        int sum = 0;
        for (int die = 0; die < 3; die++) sum += (int) (Math.random() * 6) + 1;
        return sum;
    }
}
