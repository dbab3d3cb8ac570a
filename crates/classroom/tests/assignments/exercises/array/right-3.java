import java.util.*;

public class ArrayLab {
    static final Scanner KEYS = new Scanner(System.in);
    static final Random RANDOM = new Random();

    public static void main(String[] args) {
        System.out.println("This finds the biggest, smallest, total and average of some numbers. How many?");
        int[] a = randomNumbers(KEYS.nextInt());
        show("Numbers", a);
        show("Biggest", biggest(a));
        show("Smallest", smallest(a));
        show("Reversed", reverse(a));
        show("Total", total(a));
        System.out.println("Average: " + average(a));
        show("Sorted", sort(a));
    }

    static void show(String label, int... values) {
        System.out.print(label + ":");
        for (int value : values) System.out.print("\t" + value);
        System.out.println();
    }

    static void swap(int[] a, int i, int j) {
        int kept = a[i];
        a[i] = a[j];
        a[j] = kept;
    }

    public static int[] randomNumbers(int n) {
        int[] a = new int[n];
        for (int i = n - 1; i >= 0; i--) a[i] = RANDOM.nextInt(n * 2 + 1);
        return a;
    }

    public static int biggest(int[] a) {
        int best = Integer.MIN_VALUE;
        for (int x : a) best = Math.max(best, x);
        return best;
    }

    public static int smallest(int[] a) {
        int best = Integer.MAX_VALUE;
        for (int x : a) best = Math.min(best, x);
        return best;
    }

    public static int[] reverse(int[] a) {
        for (int i = 0; i < a.length / 2; i++) swap(a, i, a.length - i - 1);
        return a;
    }

    public static int total(int[] a) {
        int sum = 0, i = 0;
        while (i < a.length) sum += a[i++];
        return sum;
    }

    public static double average(int[] a) {
        return total(a) * 1.0 / a.length;
    }

    public static int[] sort(int[] a) {
        for (int end = a.length; end > 1; end--) {
            for (int i = 1; i < end; i++) if (a[i - 1] > a[i]) swap(a, i - 1, i);
        }
        return a;
    }
}
