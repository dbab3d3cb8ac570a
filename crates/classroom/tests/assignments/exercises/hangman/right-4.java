import java.io.IOException;
import java.nio.file.*;
import java.util.*;

public class Hangman {
    static Scanner keyboard = new Scanner(System.in);
    static String guessed = "";
    static int misses;

    public static void main(String[] args) throws IOException {
        play(pickWord(Files.readAllLines(Path.of("words.txt"))), keyboard);
        keyboard.close();
    }

    public static String pickWord(List<String> words) {
        return words.get(new Random().nextInt(1000000) % words.size());
    }

    public static String hide(String word, String letters) {
        char[] shown = word.toCharArray();
        for (int i = 0; i < shown.length; i++) {
            if (!letters.contains("" + shown[i])) shown[i] = '-';
        }
        return new String(shown);
    }

    static void drawGallows() {
        System.out.println("+---+");
        System.out.println(misses > 0 ? "|   O" : "|");
        System.out.println("|  " + "/|\\".substring(0, Math.min(3, Math.max(0, misses - 1))));
        System.out.println(misses > 4 ? "|  /" : "|");
    }

    public static void play(String word, Scanner in) {
        while (true) {
            drawGallows();
            System.out.println(hide(word, guessed));
            String line = in.nextLine();
            if (line.length() == 1) guessed += line;
            if (line.equals(word) || word.equals(hide(word, guessed))) {
                System.out.println("\033[32mYou win!\033[0m");
                break;
            }
            if (line.length() != 1 || word.indexOf(line) == -1) misses++;
            if (misses == 6) {
                System.out.println("You lose!\nThe word: " + word);
                break;
            }
        }
    }
}
