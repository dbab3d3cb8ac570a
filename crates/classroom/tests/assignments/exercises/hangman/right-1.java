import java.io.IOException;
import java.nio.file.*;
import java.util.*;

public class Hangman {
    public static void main(String[] args) throws IOException {
        List<String> words = Files.readAllLines(Path.of("words.txt"));
        Scanner in = new Scanner(System.in);
        play(pickWord(words), in);
    }

    public static String pickWord(List<String> words) {
        return words.get((int) (Math.random() * words.size()));
    }

    public static String hide(String word, String guessed) {
        String shown = "";
        for (int i = 0; i < word.length(); i++) {
            shown += guessed.indexOf(word.charAt(i)) >= 0 ? word.charAt(i) : '-';
        }
        return shown;
    }

    public static void play(String word, Scanner in) {
        String guessed = "";
        int misses = 0;
        while (misses < 6) {
            System.out.println(hide(word, guessed));
            System.out.print("Your guess: ");
            String guess = in.nextLine();
            if (guess.length() == 1 && word.contains(guess)) {
                guessed += guess;
            } else {
                misses++;
            }
            if (guess.equals(word) || hide(word, guessed).equals(word)) {
                System.out.println("You win!");
                return;
            }
        }
        System.out.println("You lose. The word was " + word);
    }
}
