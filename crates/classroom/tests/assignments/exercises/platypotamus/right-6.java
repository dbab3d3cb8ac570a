import java.io.*;
import java.util.*;

public class Platypotamus {
    static int played;

    public static void main(String[] args) throws IOException {
        List<String> words = new BufferedReader(new FileReader("words.txt")).lines().toList();
        Scanner in = new Scanner(System.in);
        boolean running = true;
        while (running) {
            System.out.println("Games so far: " + played
                    + "\n1. Hangman\n2. Scramble\n3. Mastermind\n4. Quit");
            int choice = in.nextInt();
            in.nextLine();
            running = choice != 4;
            for (boolean again = running; again; again = in.nextLine().equals("y")) {
                String secret = words.get((int) (Math.random() * words.size()));
                if (choice == 3) {
                    secret = "";
                    for (int i = 0; i < 4; i++) secret += "123456".charAt((int) (Math.random() * 6));
                }
                play(choice, secret, in);
                played++;
                System.out.print("Same game again? ");
            }
        }
        System.out.println("Goodbye.");
    }

    public static void playHangman(String word, Scanner in) { play(1, word, in); }
    public static void playScramble(String word, Scanner in) { play(2, word, in); }
    public static void playMastermind(String code, Scanner in) { play(3, code, in); }

    static void play(int game, String secret, Scanner in) {
        char[] shown = game == 2 ? secret.toCharArray() : "-".repeat(secret.length()).toCharArray();
        while (secret.equals(new String(shown))) {
            for (int i = 0; i < shown.length; i++) {
                int j = (int) (Math.random() * shown.length);
                char kept = shown[i];
                shown[i] = shown[j];
                shown[j] = kept;
            }
        }
        int left = game == 1 ? 6 : game == 2 ? 5 : 10;
        String guess = "";
        while (left > 0 && !secret.equals(guess) && !secret.equals(new String(shown))) {
            System.out.print(new String(shown) + " > ");
            guess = in.nextLine();
            if (game == 1 && guess.length() == 1 && secret.contains(guess)) {
                for (int i = 0; i < shown.length; i++) {
                    if (secret.startsWith(guess, i)) shown[i] = guess.charAt(0);
                }
            } else if (!guess.equals(secret)) {
                left--;
                if (game == 3) printClue(secret, guess);
            }
        }
        System.out.println(left > 0 ? "*** You win ***" : "*** You lose ***\n" + secret);
    }

    static void printClue(String code, String guess) {
        StringBuilder rest = new StringBuilder(code);
        int right = 0;
        for (int i = 0; i < 4; i++) {
            int at = rest.indexOf(guess.substring(i, i + 1));
            if (at >= 0) rest.deleteCharAt(at);
            if (code.charAt(i) == guess.charAt(i)) right++;
        }
        System.out.println(guess + " has " + (4 - rest.length()) + " correct, " + right
                + " in the right spot.");
    }
}
