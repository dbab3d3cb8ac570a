import java.util.Random;

public class DiceMatch {
    static int higher, lower;

    public static void main(String[] args) {
        int base = rollDice();
        System.out.println("BASE: " + base);
        while (true) {
            int roll = rollDice();
            System.out.println("ROLLED: " + roll);
            if (roll == base) break;
            if (roll < base) lower++;
            else higher++;
        }
        System.out.println("LOWER: " + lower + "\nHIGHER: " + higher + "\nROLLS: " + (lower + higher + 1));
    }

    static int die() { return new Random().nextInt(1, 7); }
    public static int rollDice() { return die() + die() + die(); }
}
