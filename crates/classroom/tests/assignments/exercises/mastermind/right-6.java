import java.util.*;

public class Mastermind {
    public static void main(String[] args) {
        String code = makeCode();
        System.out.println("=== Mastermind ===");
        play(code, new Scanner(System.in));
    }

    static char digit() {
        return (char) ('1' + Math.random() * 6);
    }

    public static String makeCode() {
        return new String(new char[] {digit(), digit(), digit(), digit()});
    }

    public static int countRightSpot(String code, String guess) {
        int count = 0;
        for (int a = Integer.parseInt(code), b = Integer.parseInt(guess); a > 0; a /= 10, b /= 10) {
            if (a % 10 == b % 10) count++;
        }
        return count;
    }

    public static int countCorrect(String code, String guess) {
        char[] a = code.toCharArray(), b = guess.toCharArray();
        Arrays.sort(a);
        Arrays.sort(b);
        int count = 0;
        for (int i = 0, j = 0; i < 4 && j < 4; ) {
            int order = a[i] - b[j];
            if (order == 0) count++;
            if (order <= 0) i++;
            if (order >= 0) j++;
        }
        return count;
    }

    public static void play(String code, Scanner in) {
        System.out.print("Guess 1: ");
        String guess = in.nextLine();
        for (int next = 2; next <= 10 && !guess.equals(code); next++) {
            System.out.print(countCorrect(code, guess) + " correct, ");
            System.out.print(countRightSpot(code, guess) + " in the right spot\nGuess " + next + ": ");
            guess = in.nextLine();
        }
        if (guess.equals(code)) {
            System.out.println("You win");
            return;
        }
        System.out.print(countCorrect(code, guess) + " correct, " + countRightSpot(code, guess));
        System.out.println(" in the right spot\nYou lose\n" + code);
    }
}
