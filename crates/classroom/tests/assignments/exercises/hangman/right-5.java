import java.nio.file.*;
import java.util.*;
import java.util.concurrent.ThreadLocalRandom;

public class Hangman {
    public static void main(String[] args) throws Exception {
        List<String> words = List.of(Files.readString(Path.of("words.txt")).split("\\s+"));
        play(pickWord(words), new Scanner(System.in));
    }

    public static String pickWord(List<String> words) {
        return words.get(ThreadLocalRandom.current().nextInt(0, words.size()));
    }

    public static String hide(String word, String guessed) {
        if (word.isEmpty()) return "";
        String first = word.substring(0, 1);
        return (guessed.contains(first) ? first : "-") + hide(word.substring(1), guessed);
    }

    public static void play(String word, Scanner in) {
        System.out.println(turn(word, "", 6, in) ? "Well done, you win." : "Sorry, you lose (" + word + ").");
    }

    private static boolean turn(String word, String found, int left, Scanner in) {
        if (left == 0 || hide(word, found).equals(word)) return left > 0;
        System.out.print(hide(word, found) + "? ");
        String guess = in.next();
        if (guess.equals(word)) return true;
        if (guess.length() == 1 && word.contains(guess)) return turn(word, found + guess, left, in);
        System.out.println("You lose a life.");
        return turn(word, found, left - 1, in);
    }
}
