import java.io.IOException;
import java.nio.file.*;
import java.util.*;

public class Scramble {
    public static void main(String[] args) throws IOException {
        List<String> words = Files.readAllLines(Path.of("words.txt"));
        Scanner in = new Scanner(System.in);
        play(pickWord(words), in);
    }

    public static String pickWord(List<String> words) {
        return words.get((int) (Math.random() * words.size()));
    }

    public static String scramble(String word) {
        char[] letters = word.toCharArray();
        do {
            for (int i = letters.length - 1; i > 0; i--) {
                int j = (int) (Math.random() * (i + 1));
                char kept = letters[i];
                letters[i] = letters[j];
                letters[j] = kept;
            }
        } while (word.equals(new String(letters)));
        return new String(letters);
    }

    public static void play(String word, Scanner in) {
        System.out.println("Unscramble this: " + scramble(word));
        for (int turn = 0; turn < 5; turn++) {
            System.out.print("Your guess: ");
            if (in.nextLine().equals(word)) {
                System.out.println("You win!");
                return;
            }
        }
        System.out.println("You lose. The word was " + word);
    }
}
