import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Random;
import java.util.Scanner;
import java.util.StringJoiner;

/** Answers each line of "topic TAB subject" with that line, a tab, and what Java makes of it. */
public class Answers {
    private static final int[] BOUNDS = {100, 1, 6, 64, 1 << 30, (1 << 30) + 1, Integer.MAX_VALUE};
    private static final int[][] RANGES = {
        {1, 101}, {1, 65}, {-7, -6}, {-5, (1 << 30) - 4}, {Integer.MIN_VALUE, 0},
        {-2, Integer.MAX_VALUE}, {Integer.MIN_VALUE, Integer.MAX_VALUE},
    };

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            String[] question = line.split("\t", 2);
            out.append(line).append('\t').append(answer(question[0], question[1])).append('\n');
        }
        System.out.print(out);
    }

    private static Object answer(String topic, String subject) {
        return switch (topic) {
            case "random" -> draws(new Random(Long.parseLong(subject)));
            case "hash" -> subject.hashCode();
            case "number" -> numbers(subject);
            case "tokens" -> String.join("|", new Scanner(subject).tokens().toList());
            case "fixed" -> String.format("%1$.0f %1$.2f %1$.6f", Double.parseDouble(subject));
            case "shortest" -> Double.parseDouble(subject);
            case "padded" -> String.format("%1$-6s|%1$6s|", subject);
            default -> throw new IllegalArgumentException(topic);
        };
    }

    private static String draws(Random random) {
        StringJoiner values = new StringJoiner(" ");
        for (int bound : BOUNDS) {
            values.add("" + random.nextInt(bound));
        }
        for (int[] range : RANGES) {
            values.add("" + random.nextInt(range[0], range[1]));
        }
        return values.add("" + random.nextInt())
                .add("" + random.nextLong())
                .add("" + Double.doubleToLongBits(random.nextDouble()))
                .add("" + Float.floatToIntBits(random.nextFloat()))
                .add("" + random.nextBoolean())
                .toString();
    }

    private static String numbers(String token) {
        Scanner asInt = new Scanner(token);
        Scanner asLong = new Scanner(token);
        Scanner asDouble = new Scanner(token);
        return (asInt.hasNextInt() ? "" + asInt.nextInt() : "mismatch")
                + " " + (asLong.hasNextLong() ? "" + asLong.nextLong() : "mismatch")
                + " " + (asDouble.hasNextDouble() ? bits(asDouble.nextDouble()) : "mismatch");
    }

    private static String bits(double value) {
        return Math.abs(value) < 1e15 ? "" + Double.doubleToLongBits(value) : "narrower";
    }
}
