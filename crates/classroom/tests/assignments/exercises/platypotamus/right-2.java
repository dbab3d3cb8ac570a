import java.nio.file.*;
import java.util.*;

public class Platypotamus {
    static final Scanner KEYS = new Scanner(System.in);
    static final Random RANDOM = new Random();

    public static void main(String[] args) throws Exception {
        List<String> words = Files.readAllLines(Path.of("words.txt"));
        int choice = menu();
        while (choice != 4) {
            switch (choice) {
                case 1:
                    playHangman(words.get(RANDOM.nextInt(words.size())), KEYS);
                    break;
                case 2:
                    playScramble(words.get(RANDOM.nextInt(words.size())), KEYS);
                    break;
                default:
                    playMastermind("" + die() + die() + die() + die(), KEYS);
            }
            System.out.println("AGAIN?");
            if (KEYS.next().charAt(0) == 'n') choice = menu();
        }
    }

    static int menu() {
        System.out.println("1) HANGMAN\n2) SCRAMBLE\n3) MASTERMIND\n4) EXIT");
        return KEYS.nextInt();
    }

    static int die() {
        return RANDOM.nextInt(6) + 1;
    }

    public static void playHangman(String word, Scanner in) {
        char[] board = "-".repeat(word.length()).toCharArray();
        for (int lives = 6; lives > 0; ) {
            System.out.println(board);
            String guess = KEYS.next();
            boolean hit = false;
            for (int i = 0; i < board.length; i++) {
                if (guess.equals(word) || guess.equals("" + word.charAt(i))) {
                    board[i] = word.charAt(i);
                    hit = true;
                }
            }
            if (word.equals(new String(board))) {
                System.out.println("YOU WIN");
                return;
            }
            if (!hit) System.out.println("You lose a life, and have " + --lives + ".");
        }
        System.out.println("YOU LOSE: " + word.toUpperCase());
    }

    public static void playScramble(String word, Scanner in) {
        StringBuilder mixed = new StringBuilder();
        for (char letter : word.toCharArray()) mixed.insert(RANDOM.nextInt(mixed.length() + 1), letter);
        if (word.contentEquals(mixed)) {
            playScramble(word, in);
            return;
        }
        System.out.println(mixed);
        int wrong = 0;
        while (wrong < 5 && !KEYS.next().equals(word)) wrong++;
        System.out.println(wrong < 5 ? "YOU WIN" : "YOU LOSE: " + word);
    }

    public static void playMastermind(String code, Scanner in) {
        System.out.println("Find the code in ten guesses and you win.");
        for (int turn = 1; turn <= 10; turn++) {
            String guess = KEYS.next();
            if (guess.equals(code)) {
                System.out.println("YOU WIN");
                return;
            }
            int[] spare = new int[128];
            int correct = 0, right = 0;
            for (char digit : code.toCharArray()) spare[digit]++;
            for (int i = 0; i < 4; i++) {
                if (spare[guess.charAt(i)]-- > 0) correct++;
                if (guess.charAt(i) == code.charAt(i)) right++;
            }
            System.out.printf("%d correct, %d in the right spot%n", correct, right);
        }
        System.out.println("YOU LOSE: " + code);
    }
}
