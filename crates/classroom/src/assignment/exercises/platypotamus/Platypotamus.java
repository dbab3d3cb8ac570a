import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Scanner;

public class Platypotamus {
    public static void main(String[] args) throws IOException {
        List<String> words = Files.readAllLines(Path.of("words.txt"));
        Scanner in = new Scanner(System.in);
        // TODO: Show the menu and play games, until the player chooses 4.
    }

    /** Plays one game of Hangman with this secret word. */
    public static void playHangman(String word, Scanner in) {
        // TODO
    }

    /** Plays one game of Scramble with this secret word. */
    public static void playScramble(String word, Scanner in) {
        // TODO
    }

    /** Plays one game of Mastermind with this secret code. */
    public static void playMastermind(String code, Scanner in) {
        // TODO
    }
}
