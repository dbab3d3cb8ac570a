import java.util.*;

/** Visits what could differ where addresses are 32 bits wide, the stack is small and the maths library is another. */
public class Tour {
    record Word(String text, int count) {}

    static long depth(int n) {
        return n == 0 ? 0 : 1 + depth(n - 1);
    }

    public static void main(String[] args) {
        long big = Long.MAX_VALUE - args.length;
        System.out.println((big + 1) + " " + (big >>> 33) + " " + big % 1_000_003 + " " + (float) big + " " + (int) (big * 1.0));
        System.out.println(0.1 + 0.2 + " " + Math.sqrt(2) + " " + Math.pow(2, 40) + " " + 5.5 % (big % 5));
        System.out.printf("%,.3f %08x %-6s|%n", Math.sin(1) * 1e6, -big, "é😀");

        Random random = new Random(42);
        Map<String, Integer> counts = new HashMap<>();
        for (int i = 0; i < 200_000; i++) {
            counts.merge("w" + random.nextInt(12), 1, Integer::sum);
        }
        List<Word> words = new ArrayList<>();
        counts.forEach((text, count) -> words.add(new Word(text, count)));
        words.sort(Comparator.comparing(Word::count).reversed());
        System.out.println(counts.keySet() + " " + words.get(0));

        try {
            System.out.println(depth(5000));
            depth(-1);
        } catch (StackOverflowError error) {
            System.out.println("too deep");
        }
        try {
            System.out.println(new long[Integer.MAX_VALUE].length);
        } catch (OutOfMemoryError error) {
            System.out.println("too large");
        }
        try {
            System.out.println(args[Integer.MIN_VALUE]);
        } catch (ArrayIndexOutOfBoundsException exception) {
            System.out.println(exception.getMessage());
        }
    }
}
