import java.util.Scanner;

public class ArrayLab {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        // TODO: Read n, make the numbers, and print the results.
    }

    /** Returns n random whole numbers, each from 0 to 2n. */
    public static int[] randomNumbers(int n) {
        return new int[0]; // TODO
    }

    /** Returns the biggest of the numbers. */
    public static int biggest(int[] numbers) {
        return 0; // TODO
    }

    /** Returns the smallest of the numbers. */
    public static int smallest(int[] numbers) {
        return 0; // TODO
    }

    /** Returns an array with the numbers in the opposite order. */
    public static int[] reverse(int[] numbers) {
        return new int[0]; // TODO
    }

    /** Returns the sum of the numbers. */
    public static int total(int[] numbers) {
        return 0; // TODO
    }

    /** Returns the average of the numbers, with its decimals. */
    public static double average(int[] numbers) {
        return 0; // TODO
    }

    /** Returns an array with the numbers from smallest to biggest. This is extra credit. */
    public static int[] sort(int[] numbers) {
        return new int[0]; // TODO
    }
}
