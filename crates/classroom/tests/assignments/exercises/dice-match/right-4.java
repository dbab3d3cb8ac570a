import java.util.*;
import java.util.stream.*;

public class DiceMatch {
    public static void main(String[] args) {
        int base = rollDice();
        int[] misses = IntStream.generate(DiceMatch::rollDice).takeWhile(roll -> roll != base).toArray();
        long higher = IntStream.of(misses).filter(roll -> roll > base).count();
        String rolled = IntStream.of(misses).mapToObj(roll -> roll + ",").collect(Collectors.joining())
                + base;
        System.out.print("""
                Base:   %d
                Rolled: %s
                Rolls:  %d
                Higher: %d
                Lower:  %d
                """.formatted(base, rolled, misses.length + 1, higher, misses.length - higher));
    }

    public static int rollDice() {
        return new Random().ints(3, 1, 7).sum();
    }
}
