import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Random;
import java.util.Scanner;
import java.util.stream.IntStream;

/** The array lab, with the library's sort as a second opinion. Argument: the seed. */
public class Array {
    public static void main(String[] args) {
        Random random = new Random(Integer.parseInt(args[0]));
        System.out.print("n: ");
        int n = new Scanner(System.in).nextInt();
        int[] numbers = new int[n];
        Arrays.setAll(numbers, index -> random.nextInt(2 * n + 1));
        IntSummaryStatistics facts = Arrays.stream(numbers).summaryStatistics();
        int[] reversed = IntStream.rangeClosed(1, n).map(back -> numbers[n - back]).toArray();

        System.out.println();
        System.out.println("Numbers: " + Arrays.toString(numbers));
        System.out.printf("Biggest: %d%nSmallest: %d%n", facts.getMax(), facts.getMin());
        System.out.println("Reversed: " + Arrays.toString(reversed));
        System.out.printf("Total: %d%nAverage: %.2f%n", facts.getSum(), facts.getAverage());
        Arrays.sort(numbers);
        System.out.println("Sorted: " + Arrays.toString(numbers));
    }
}
