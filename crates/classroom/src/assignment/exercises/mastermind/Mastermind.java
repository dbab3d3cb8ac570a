import java.util.Scanner;

public class Mastermind {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        // TODO: Make a code, and play one game with it.
    }

    /** Returns four random digits, each from 1 to 6. */
    public static String makeCode() {
        return ""; // TODO
    }

    /** Counts the places where the guess has the same digit as the code. */
    public static int countRightSpot(String code, String guess) {
        return 0; // TODO
    }

    /** Counts the digits of the guess that are in the code. Each digit of the code is matched only once. */
    public static int countCorrect(String code, String guess) {
        return 0; // TODO
    }

    /** Plays one game with this secret code, and reads the guesses from the Scanner. */
    public static void play(String code, Scanner in) {
        // TODO
    }
}
