import java.nio.file.*;
import java.util.*;
import java.util.stream.Collectors;

public class Hangman {
    public static void main(String[] args) throws Exception {
        try (var in = new Scanner(System.in)) {
            play(pickWord(Files.readAllLines(Path.of("words.txt"))), in);
        }
    }

    public static String pickWord(List<String> words) {
        Collections.shuffle(words);
        return words.getFirst();
    }

    public static String hide(String word, String guessed) {
        return word.chars().mapToObj(c -> guessed.indexOf(c) < 0 ? "-" : "" + (char) c)
                .collect(Collectors.joining());
    }

    public static void play(String word, Scanner in) {
        var right = new HashSet<String>();
        var wrong = new ArrayList<String>();
        while (wrong.size() < 6 && hide(word, String.join("", right)).contains("-")) {
            System.out.println("\"" + hide(word, String.join("", right)) + "\", misses: " + wrong.size());
            var guess = in.nextLine().strip();
            boolean hit = guess.length() == 1 ? word.contains(guess) : word.equals(guess);
            (hit ? right : wrong).add(guess);
        }
        System.out.println("It was " + word + ", so you " + (wrong.size() < 6 ? "win." : "lose."));
    }
}
