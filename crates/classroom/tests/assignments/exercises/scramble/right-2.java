import java.nio.file.*;
import java.util.*;

public class Scramble {
    static final Scanner KEYS = new Scanner(System.in);

    public static void main(String[] args) throws Exception {
        System.out.println("Find the word and you win. Miss five times and you lose.");
        play(pickWord(Files.readAllLines(Path.of("words.txt"))), KEYS);
    }

    public static String pickWord(List<String> words) {
        Collections.shuffle(words);
        return words.get(0);
    }

    public static String scramble(String word) {
        List<String> letters = Arrays.asList(word.split(""));
        Collections.shuffle(letters);
        String result = String.join("", letters);
        return result.equals(word) ? scramble(word) : result;
    }

    public static void play(String word, Scanner in) {
        String puzzle = scramble(word).toUpperCase(), guess = "";
        int left = 5;
        while (left > 0 && !guess.equalsIgnoreCase(word)) {
            System.out.printf("%s (%d left): ", puzzle, left--);
            guess = KEYS.next();
        }
        System.out.println(guess.equalsIgnoreCase(word) ? "YOU WIN" : "YOU LOSE: " + word.toUpperCase());
    }
}
