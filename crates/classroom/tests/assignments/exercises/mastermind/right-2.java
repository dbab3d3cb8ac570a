import java.util.*;

public class Mastermind {
    static final Scanner KEYS = new Scanner(System.in);
    static final Random RANDOM = new Random();

    public static void main(String[] args) {
        System.out.println("Type four digits, such as 1451. Find the code and you win.");
        play(makeCode(), KEYS);
    }

    public static String makeCode() {
        int code = 0;
        for (int place = 1; place <= 1000; place *= 10) code += place * RANDOM.nextInt(1, 7);
        return String.valueOf(code);
    }

    public static int countRightSpot(String code, String guess) {
        int count = 0;
        for (int i = 3; i >= 0; i--) count += code.startsWith(guess.substring(i, i + 1), i) ? 1 : 0;
        return count;
    }

    public static int countCorrect(String code, String guess) {
        int[] inCode = new int[7], inGuess = new int[7];
        for (char digit : code.toCharArray()) inCode[digit - '0']++;
        for (char digit : guess.toCharArray()) inGuess[digit - '0']++;
        int count = 0;
        for (int digit = 1; digit <= 6; digit++) count += Math.min(inCode[digit], inGuess[digit]);
        return count;
    }

    public static void play(String code, Scanner in) {
        int left = 10;
        String guess;
        do {
            System.out.print(left + " left> ");
            guess = "" + KEYS.nextInt();
            System.out.printf("%s: %d correct, %d in the right spot%n",
                    guess, countCorrect(code, guess), countRightSpot(code, guess));
        } while (--left > 0 && !guess.equals(code));
        System.out.println(guess.equals(code) ? "YOU WIN" : "YOU LOSE: " + code);
    }
}
