import java.io.*;
import java.util.*;

public class Hangman {
    static final Scanner KEYS = new Scanner(System.in);
    static final Random RANDOM = new Random();

    public static void main(String[] args) throws FileNotFoundException {
        List<String> words = new ArrayList<>();
        try (Scanner file = new Scanner(new File("words.txt"))) {
            while (file.hasNext()) words.add(file.next());
        }
        System.out.println("HANGMAN\n-------\nFind the word and you win. Miss six times and you lose.");
        play(pickWord(words), KEYS);
    }

    public static String pickWord(List<String> words) {
        return words.get(RANDOM.nextInt(words.size()));
    }

    public static String hide(String word, String guessed) {
        return word.replaceAll("[^ " + guessed + "]", "-");
    }

    public static void play(String word, Scanner in) {
        String tried = "";
        int lives = 6;
        boolean won = false;
        do {
            System.out.printf("Word: %s  Lives: %d  Tried: [%s]%n> ", hide(word, tried), lives, tried);
            String guess = KEYS.next().toLowerCase();
            if (guess.length() > 1) {
                won = guess.equals(word);
                if (!won) lives--;
            } else {
                tried += guess + " ";
                if (!word.contains(guess)) lives--;
                won = !hide(word, tried).contains("-");
            }
        } while (!won && lives > 0);
        System.out.println(won ? "YOU WIN" : "YOU LOSE: " + word.toUpperCase());
    }
}
