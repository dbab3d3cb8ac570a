import java.nio.file.*;
import java.util.*;

public class Hangman {
    private final StringBuilder letters = new StringBuilder();
    private int misses;

    public static void main(String[] args) throws Exception {
        play(pickWord(Files.lines(Path.of("words.txt")).toList()), new Scanner(System.in));
    }

    public static String pickWord(List<String> words) {
        return words.stream().skip(new Random().nextInt(words.size())).findFirst().get();
    }

    public static String hide(String word, String guessed) {
        StringBuilder shown = new StringBuilder("-".repeat(word.length()));
        for (char letter : guessed.toCharArray()) {
            for (int at = word.indexOf(letter); at >= 0; at = word.indexOf(letter, at + 1)) {
                shown.setCharAt(at, letter);
            }
        }
        return shown.toString();
    }

    private void take(String word, String guess) {
        if (guess.length() == 1 && letters.indexOf(guess) >= 0) {
            System.out.println("You have tried that one.");
        } else if (guess.length() == 1) {
            letters.append(guess);
            misses += word.contains(guess) ? 0 : 1;
        } else if (guess.equalsIgnoreCase(word)) {
            letters.append(word);
        } else {
            misses++;
        }
    }

    public static void play(String word, Scanner in) {
        Hangman game = new Hangman();
        String board = hide(word, "");
        while (game.misses < 6 && !board.equals(word)) {
            System.out.println("[" + board.toUpperCase() + "] " + (6 - game.misses) + " left");
            if (!in.hasNextLine()) return;
            game.take(word, in.nextLine());
            board = hide(word, game.letters.toString());
        }
        System.out.println(board.equals(word) ? "You win" : "You lose " + word);
    }
}
