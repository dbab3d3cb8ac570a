import java.util.*;
import java.util.stream.*;

public class Mastermind {
    public static void main(String[] args) {
        try (var in = new Scanner(System.in)) {
            play(makeCode(), in);
        }
    }

    public static String makeCode() {
        return new Random().ints(4, 1, 7).mapToObj(String::valueOf).collect(Collectors.joining());
    }

    public static int countRightSpot(String code, String guess) {
        return (int) IntStream.range(0, 4).filter(i -> code.charAt(i) == guess.charAt(i)).count();
    }

    public static int countCorrect(String code, String guess) {
        return code.chars().distinct().map(digit -> Math.min(times(code, digit), times(guess, digit))).sum();
    }

    private static int times(String text, int digit) {
        return (int) text.chars().filter(c -> c == digit).count();
    }

    public static void play(String code, Scanner in) {
        boolean won = IntStream.range(0, 10).anyMatch(turn -> isRight(code, in.nextLine()));
        System.out.println("It was " + code + ", so you " + (won ? "win." : "lose."));
    }

    private static boolean isRight(String code, String guess) {
        System.out.println("%d correct, %d in the right spot."
                .formatted(countCorrect(code, guess), countRightSpot(code, guess)));
        return code.equals(guess);
    }
}
