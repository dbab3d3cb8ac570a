import java.nio.file.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Platypotamus {
    public static void main(String[] args) throws Exception {
        var words = Files.readAllLines(Path.of("words.txt"));
        try (var in = new Scanner(System.in)) {
            Supplier<String> word = () -> words.get(new Random().nextInt(words.size()));
            Supplier<String> code =
                    () -> new Random().ints(4, 1, 7).mapToObj(n -> "" + n).collect(Collectors.joining());
            Map<String, Runnable> games = Map.of(
                    "1", () -> playHangman(word.get(), in),
                    "2", () -> playScramble(word.get(), in),
                    "3", () -> playMastermind(code.get(), in));
            Runnable game;
            String menu = "Hangman (1), Scramble (2), Mastermind (3) or stop (4)?";
            while ((game = games.get(ask(menu, in))) != null) {
                do game.run();
                while (ask("Once more?", in).startsWith("y"));
            }
        }
    }

    static String ask(String prompt, Scanner in) {
        System.out.println(prompt);
        return in.nextLine().strip();
    }

    static void play(String secret, int limit, BooleanSupplier round) {
        boolean won = IntStream.range(0, limit).anyMatch(turn -> round.getAsBoolean());
        System.out.println("It was " + secret + ", so you " + (won ? "win." : "lose."));
    }

    public static void playHangman(String word, Scanner in) {
        var hidden = new HashSet<>(List.of(word.split("")));
        play(word, 6, () -> {
            String guess;
            do {
                guess = ask(Stream.of(word.split("")).map(s -> hidden.contains(s) ? "-" : s)
                        .collect(Collectors.joining()), in);
            } while (hidden.remove(guess) && !hidden.isEmpty());
            return hidden.isEmpty() || guess.equals(word);
        });
    }

    public static void playScramble(String word, Scanner in) {
        var letters = Arrays.asList(word.split(""));
        do Collections.shuffle(letters);
        while (String.join("", letters).equals(word));
        play(word, 5, () -> ask(String.join("", letters), in).equals(word));
    }

    static long times(String text, int digit) {
        return text.chars().filter(c -> c == digit).count();
    }

    public static void playMastermind(String code, Scanner in) {
        play(code, 10, () -> {
            var guess = ask("Four digits?", in);
            System.out.printf("%d correct, %d in the right spot%n",
                    code.chars().distinct().mapToLong(c -> Math.min(times(code, c), times(guess, c))).sum(),
                    IntStream.range(0, 4).filter(i -> code.charAt(i) == guess.charAt(i)).count());
            return guess.equals(code);
        });
    }
}
