import java.io.IOException;
import java.nio.file.*;
import java.util.*;

public class Platypotamus {
    public static void main(String[] args) throws IOException {
        List<String> words = Files.readAllLines(Path.of("words.txt"));
        Scanner in = new Scanner(System.in);
        while (true) {
            System.out.print("1 Hangman, 2 Scramble, 3 Mastermind, 4 Quit: ");
            String choice = in.nextLine();
            if (choice.equals("4")) break;
            do {
                String word = words.get((int) (Math.random() * words.size()));
                if (choice.equals("1")) playHangman(word, in);
                if (choice.equals("2")) playScramble(word, in);
                if (choice.equals("3")) playMastermind(makeCode(), in);
                System.out.print("Play again? (y/n) ");
            } while (in.nextLine().equals("y"));
        }
    }

    static String makeCode() {
        String code = "";
        while (code.length() < 4) code += (int) (Math.random() * 6) + 1;
        return code;
    }

    static void finish(boolean won, String secret) {
        System.out.println(won ? "You win!" : "You lose. It was " + secret);
    }

    public static void playHangman(String word, Scanner in) {
        String found = " ", board = "-".repeat(word.length());
        int misses = 0;
        while (misses < 6 && !board.equals(word)) {
            System.out.println(board);
            String guess = in.nextLine();
            if (guess.equals(word) || guess.length() == 1 && word.contains(guess)) found += guess;
            else misses++;
            board = word.replaceAll("[^" + found + "]", "-");
        }
        finish(board.equals(word), word);
    }

    public static void playScramble(String word, Scanner in) {
        List<String> letters = Arrays.asList(word.split(""));
        while (String.join("", letters).equals(word)) Collections.shuffle(letters);
        System.out.println("Unscramble this: " + String.join("", letters));
        boolean won = false;
        for (int turn = 0; turn < 5 && !won; turn++) won = in.nextLine().equals(word);
        finish(won, word);
    }

    public static void playMastermind(String code, Scanner in) {
        int right = 0;
        for (int turn = 0; turn < 10 && right < 4; turn++) {
            String guess = in.nextLine(), rest = code;
            right = 0;
            for (int i = 0; i < 4; i++) {
                if (guess.charAt(i) == code.charAt(i)) right++;
                rest = rest.replaceFirst("" + guess.charAt(i), "");
            }
            System.out.println(4 - rest.length() + " correct, " + right + " in the right spot");
        }
        finish(right == 4, code);
    }
}
