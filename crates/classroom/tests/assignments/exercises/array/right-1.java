import java.util.*;

public class ArrayLab {
    public static void main(String[] args) {
        System.out.print("How many numbers? ");
        int[] numbers = randomNumbers(new Scanner(System.in).nextInt());
        System.out.println("Numbers: " + Arrays.toString(numbers));
        System.out.println("Biggest: " + biggest(numbers));
        System.out.println("Smallest: " + smallest(numbers));
        System.out.println("Reversed: " + Arrays.toString(reverse(numbers)));
        System.out.println("Total: " + total(numbers));
        System.out.printf("Average: %.2f%n", average(numbers));
        System.out.println("Sorted: " + Arrays.toString(sort(numbers)));
    }

    public static int[] randomNumbers(int n) {
        int[] numbers = new int[n];
        for (int i = 0; i < n; i++) numbers[i] = (int) (Math.random() * (2 * n + 1));
        return numbers;
    }

    public static int biggest(int[] numbers) {
        int biggest = 0;
        for (int i = 0; i < numbers.length; i++) if (numbers[i] > biggest) biggest = numbers[i];
        return biggest;
    }

    public static int smallest(int[] numbers) {
        int smallest = numbers[0];
        for (int number : numbers) if (number < smallest) smallest = number;
        return smallest;
    }

    public static int[] reverse(int[] numbers) {
        int[] reversed = new int[numbers.length];
        for (int i = 0; i < reversed.length; i++) reversed[i] = numbers[numbers.length - 1 - i];
        return reversed;
    }

    public static int total(int[] numbers) {
        int total = 0;
        for (int number : numbers) total += number;
        return total;
    }

    public static double average(int[] numbers) {
        return (double) total(numbers) / numbers.length;
    }

    public static int[] sort(int[] numbers) {
        int[] sorted = numbers.clone();
        for (int i = 1; i < sorted.length; i++) {
            for (int j = i; j > 0 && sorted[j - 1] > sorted[j]; j--) {
                int kept = sorted[j];
                sorted[j] = sorted[j - 1];
                sorted[j - 1] = kept;
            }
        }
        return sorted;
    }
}
