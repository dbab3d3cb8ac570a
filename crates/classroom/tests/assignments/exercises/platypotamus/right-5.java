import java.nio.file.*;
import java.util.*;

public class Platypotamus {
    abstract static class Game {
        int lives;
        boolean won;

        abstract String prompt();

        /** Returns whether the guess is free. */
        abstract boolean take(String guess);

        void play(String secret, int limit, Scanner in) {
            for (lives = limit; lives > 0 && !won; ) {
                System.out.print(prompt() + " (" + lives + " left) ");
                String guess = in.next();
                if (guess.equals(secret)) won = true;
                else if (!take(guess)) lives--;
            }
            System.out.println(won ? "You win." : "You lose. Answer: " + secret + ".");
        }
    }

    public static void main(String[] args) throws Exception {
        String[] words = Files.readString(Path.of("words.txt")).split("\\s+");
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        for (String game = ""; !game.equals("4"); ) {
            int code = 0;
            while (code < 1000) code = code * 10 + random.nextInt(1, 7);
            switch (game) {
                case "1" -> playHangman(words[random.nextInt(words.length)], in);
                case "2" -> playScramble(words[random.nextInt(words.length)], in);
                case "3" -> playMastermind("" + code, in);
                default -> {
                    System.out.println("Welcome! 1: Hangman. 2: Scramble. 3: Mastermind. 4: Leave.");
                    game = in.next();
                    continue;
                }
            }
            System.out.println("Another round?");
            if (!in.next().equals("y")) game = "";
        }
    }

    public static void playHangman(String word, Scanner in) {
        new Game() {
            String found = "#";

            String prompt() { return word.replaceAll("[^" + found + "]", "-"); }

            boolean take(String guess) {
                if (guess.length() > 1) return false;
                found += guess;
                won = prompt().equals(word);
                return word.contains(guess);
            }
        }.play(word, 6, in);
    }

    public static void playScramble(String word, Scanner in) {
        StringBuilder mixed = new StringBuilder(word);
        for (int i = 0; i < 20 || word.contentEquals(mixed); i++) {
            int at = new Random().nextInt(word.length());
            mixed.append(mixed.charAt(at)).deleteCharAt(at);
        }
        new Game() {
            String prompt() { return mixed.toString(); }

            boolean take(String guess) { return false; }
        }.play(word, 5, in);
    }

    public static void playMastermind(String code, Scanner in) {
        new Game() {
            String prompt() { return "Code?"; }

            boolean take(String guess) {
                int correct = 0, right = 0;
                for (String digit : "1 2 3 4 5 6".split(" ")) {
                    correct += 4 - Math.max(code.replace(digit, "").length(),
                            guess.replace(digit, "").length());
                }
                for (int i = 0; i < 4; i++) if (guess.regionMatches(i, code, i, 1)) right++;
                System.out.println(correct + " correct, " + right + " in the right spot");
                return false;
            }
        }.play(code, 10, in);
    }
}
