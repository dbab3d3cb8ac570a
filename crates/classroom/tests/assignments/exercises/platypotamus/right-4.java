import java.nio.file.*;
import java.util.*;

public class Platypotamus {
    static Scanner keyboard = new Scanner(System.in);
    static List<String> words;

    public static void main(String[] args) throws Exception {
        words = Files.readAllLines(Path.of("words.txt"));
        menu();
        keyboard.close();
    }

    static void menu() {
        System.out.println("[1] Hangman [2] Scramble [3] Mastermind [4] Bye");
        int choice = Integer.parseInt(keyboard.nextLine());
        if (choice != 4) start(choice);
    }

    static void start(int game) {
        Collections.shuffle(words);
        if (game == 1) playHangman(words.get(0), keyboard);
        else if (game == 2) playScramble(words.get(0), keyboard);
        else playMastermind(digits(4), keyboard);
        System.out.println("y or n?");
        if (keyboard.nextLine().equalsIgnoreCase("y")) start(game);
        else menu();
    }

    static String digits(int count) {
        return count == 0 ? "" : (char) ('1' + Math.random() * 6) + digits(count - 1);
    }

    public static void playHangman(String word, Scanner in) {
        System.out.println(hangman(word, "", 6, in));
    }

    static String hangman(String word, String found, int left, Scanner in) {
        String board = "";
        for (String letter : word.split("")) board += found.contains(letter) ? letter : "-";
        if (board.equals(word)) return "You win";
        if (left == 0) return "You lose: " + word;
        System.out.println("Word: " + board);
        String guess = in.nextLine();
        boolean hit = guess.length() == 1 ? word.contains(guess) : word.equals(guess);
        return hit ? hangman(word, found + guess, left, in) : hangman(word, found, left - 1, in);
    }

    static String mix(String rest) {
        if (rest.isEmpty()) return "";
        int at = (int) (Math.random() * rest.length());
        return rest.charAt(at) + mix(rest.substring(0, at) + rest.substring(at + 1));
    }

    public static void playScramble(String word, Scanner in) {
        String mixed = mix(word);
        while (mixed.equals(word)) mixed = mix(word);
        System.out.println(mixed + "\n" + "?".repeat(word.length()));
        System.out.println(scramble(word, 5, in));
    }

    static String scramble(String word, int left, Scanner in) {
        if (left == 0) return "You lose: " + word;
        return in.nextLine().equals(word) ? "You win" : scramble(word, left - 1, in);
    }

    public static void playMastermind(String code, Scanner in) {
        System.out.println(mastermind(code, 10, in));
    }

    static String mastermind(String code, int left, Scanner in) {
        if (left == 0) return "You lose: " + code;
        String guess = in.nextLine();
        if (guess.equals(code)) return "You win";
        List<String> rest = new ArrayList<>(List.of(code.split("")));
        int correct = 0, right = 0;
        for (String digit : guess.split("")) correct += rest.remove(digit) ? 1 : 0;
        for (int i = 0; i < 4; i++) right += guess.charAt(i) == code.charAt(i) ? 1 : 0;
        System.out.println(correct + " correct, " + right + " in the right spot");
        return mastermind(code, left - 1, in);
    }
}
