import java.nio.file.*;
import java.util.*;

public class Scramble {
    public static void main(String[] args) throws Exception {
        try (Scanner in = new Scanner(System.in)) {
            play(pickWord(Files.readAllLines(Path.of("words.txt"))), in);
        }
    }

    public static String pickWord(List<String> words) {
        return words.remove(new Random().nextInt(words.size()));
    }

    public static String scramble(String word) {
        StringBuilder letters = new StringBuilder(word);
        for (int swaps = 0; swaps < 20 || word.contentEquals(letters); swaps++) {
            int a = new Random().nextInt(word.length()), b = new Random().nextInt(word.length());
            char kept = letters.charAt(a);
            letters.setCharAt(a, letters.charAt(b));
            letters.setCharAt(b, kept);
        }
        return letters.toString();
    }

    public static void play(String word, Scanner in) {
        int guesses = 0;
        boolean right;
        do {
            System.out.println("Guess " + ++guesses + " of 5: " + scramble(word));
            right = word.equals(in.next());
        } while (!right && guesses < 5);
        System.out.println("The answer is " + word + ". You " + (right ? "win" : "lose"));
    }
}
