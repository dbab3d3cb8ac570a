import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Scanner;

public class Hangman {
    public static void main(String[] args) throws IOException {
        List<String> words = Files.readAllLines(Path.of("words.txt"));
        Scanner in = new Scanner(System.in);
        // TODO: Pick a word, and play one game with it.
    }

    /** Returns a random word from the list. */
    public static String pickWord(List<String> words) {
        return ""; // TODO
    }

    /** Returns the word with a dash for each letter that is not among the guessed letters. */
    public static String hide(String word, String guessed) {
        return ""; // TODO
    }

    /** Plays one game with this secret word, and reads the guesses from the Scanner. */
    public static void play(String word, Scanner in) {
        // TODO
    }
}
