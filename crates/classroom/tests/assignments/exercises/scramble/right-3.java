import java.nio.file.*;
import java.util.*;

public class Scramble {
    static Scanner keyboard = new Scanner(System.in);
    static Random random = new Random();
    static int wrong;

    public static void main(String[] args) throws Exception {
        play(pickWord(Files.readAllLines(Path.of("words.txt"))), keyboard);
        keyboard.close();
    }

    public static String pickWord(List<String> words) {
        return words.get(random.nextInt(words.size()));
    }

    public static String scramble(String word) {
        String result = word;
        while (result.equals(word)) {
            String rest = word;
            result = "";
            while (rest.length() > 0) {
                int at = random.nextInt(rest.length());
                result += rest.charAt(at);
                rest = rest.substring(0, at) + rest.substring(at + 1);
            }
        }
        return result;
    }

    public static void play(String word, Scanner in) {
        System.out.println("--" + scramble(word) + "--");
        while (!in.nextLine().trim().equals(word)) {
            if (++wrong == 5) {
                System.out.println("You lose, it was '" + word + "'.");
                return;
            }
            System.out.println("Wrong.");
        }
        System.out.println("Right, you win.");
    }
}
