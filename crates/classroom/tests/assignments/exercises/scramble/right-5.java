import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

public class Scramble {
    public static void main(String[] args) throws Exception {
        play(pickWord(Files.lines(Path.of("words.txt")).toList()), new Scanner(System.in));
    }

    public static String pickWord(List<String> words) {
        return words.stream().skip(new Random().nextInt(words.size())).findFirst().get();
    }

    public static String scramble(String word) {
        return Stream.generate(() -> shuffled(word)).filter(order -> !order.equals(word)).findFirst().get();
    }

    private static String shuffled(String word) {
        Map<Double, String> byKey = new TreeMap<>();
        word.chars().forEach(letter -> byKey.put(Math.random(), Character.toString(letter)));
        return String.join("", byKey.values());
    }

    public static void play(String word, Scanner in) {
        System.out.println(scramble(word));
        boolean won = IntStream.range(0, 5).anyMatch(turn -> in.nextLine().equals(word));
        System.out.println(won ? "You win" : "You lose\n" + word);
    }
}
