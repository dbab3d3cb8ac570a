import java.io.*;
import java.util.*;

public class Scramble {
    public static void main(String[] args) throws IOException {
        List<String> words = new BufferedReader(new FileReader("words.txt")).lines().toList();
        play(pickWord(words), new Scanner(System.in));
    }

    public static String pickWord(List<String> words) {
        return words.get((int) Math.floor(words.size() * Math.random()));
    }

    /** Sattolo's shuffle moves every letter, but equal letters can still spell the word. */
    public static String scramble(String word) {
        char[] letters = word.toCharArray();
        for (int i = 1; i < letters.length; i++) {
            int j = (int) (Math.random() * i);
            char kept = letters[i];
            letters[i] = letters[j];
            letters[j] = kept;
        }
        return word.equals(String.valueOf(letters)) ? scramble(word) : String.valueOf(letters);
    }

    public static void play(String word, Scanner in) {
        System.out.println("Letters: [" + scramble(word) + "]");
        ask(word, in, 5);
    }

    static void ask(String word, Scanner in, int left) {
        if (left == 0) System.out.println("You lose! (" + word + ")");
        else if (in.nextLine().compareTo(word) == 0) System.out.println("You win!");
        else ask(word, in, left - 1);
    }
}
