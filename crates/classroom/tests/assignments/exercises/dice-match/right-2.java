import java.util.*;

public class DiceMatch {
    static final Random RANDOM = new Random();

    public static void main(String[] args) {
        int base = rollDice();
        List<Integer> rolls = new ArrayList<>();
        while (!rolls.contains(base)) rolls.add(rollDice());
        System.out.printf("Base: %d%nRolled: %s%nRolls: %d%n", base, rolls, rolls.size());
        System.out.println("Higher: " + rolls.stream().filter(roll -> roll > base).count());
        System.out.println("Lower: " + rolls.stream().filter(roll -> roll < base).count());
    }

    public static int rollDice() {
        return RANDOM.nextInt(6) + RANDOM.nextInt(6) + RANDOM.nextInt(6) + 3;
    }
}
