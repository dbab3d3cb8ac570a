import java.util.*;
import java.util.stream.*;

public class ArrayLab {
    public static void main(String[] args) {
        try (var in = new Scanner(System.in)) {
            var a = randomNumbers(Integer.parseInt(in.nextLine()));
            System.out.printf("Numbers: %s%nReversed: %s%nSorted: %s%n", text(a), text(reverse(a)),
                    text(sort(a)));
            System.out.printf("Biggest: %d%nSmallest: %d%n", biggest(a), smallest(a));
            System.out.printf("Total: %d%nAverage: %f%n", total(a), average(a));
        }
    }

    static String text(int[] a) {
        return IntStream.of(a).mapToObj(String::valueOf).collect(Collectors.joining(","));
    }

    public static int[] randomNumbers(int n) { return new Random().ints(n, 0, 2 * n + 1).toArray(); }
    public static int biggest(int[] a) { return IntStream.of(a).max().getAsInt(); }
    public static int smallest(int[] a) { return IntStream.of(a).min().getAsInt(); }
    public static int total(int[] a) { return IntStream.of(a).sum(); }
    public static double average(int[] a) { return IntStream.of(a).average().orElse(0); }

    public static int[] reverse(int[] a) {
        return IntStream.rangeClosed(1, a.length).map(i -> a[a.length - i]).toArray();
    }

    public static int[] sort(int[] a) {
        if (a.length < 2) return a;
        int[] low = sort(IntStream.of(a).skip(1).filter(x -> x < a[0]).toArray());
        int[] high = sort(IntStream.of(a).skip(1).filter(x -> x >= a[0]).toArray());
        return Stream.of(low, new int[] {a[0]}, high).flatMapToInt(IntStream::of).toArray();
    }
}
