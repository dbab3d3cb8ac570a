import java.util.*;

public class ArrayLab {
    public static void main(String[] args) {
        System.out.print("Numbers: how many? ");
        int[] a = randomNumbers(new Scanner(System.in).nextInt());
        String[] labels = {"Numbers", "Biggest", "Smallest", "Reversed", "Total", "Average", "Sorted"};
        Object[] values = {
            Arrays.toString(a), biggest(a), smallest(a), Arrays.toString(reverse(a)), total(a),
            Math.round(average(a) * 100) / 100.0, Arrays.toString(sort(a)),
        };
        for (int i = 0; i < labels.length; i++) System.out.printf("%10s: %s%n", labels[i], values[i]);
    }

    public static int[] randomNumbers(int n) {
        int[] a = new int[n];
        for (int i = 0; i < n; ) {
            int draw = (int) (Math.random() * 3 * n);
            if (draw <= 2 * n) a[i++] = draw;
        }
        return a;
    }

    public static int biggest(int[] a) { return sort(a)[a.length - 1]; }
    public static int smallest(int[] a) { return sort(a)[0]; }
    public static double average(int[] a) { return (total(a) + 0.0) / a.length; }

    public static int total(int[] a) {
        int sum = 0;
        for (int i = a.length - 1; i >= 0; i--) sum = sum + a[i];
        return sum;
    }

    public static int[] reverse(int[] a) {
        int[] result = new int[a.length];
        int at = a.length;
        for (int x : a) result[--at] = x;
        return result;
    }

    public static int[] sort(int[] a) {
        if (a.length == 1) return a;
        int[] x = sort(Arrays.copyOf(a, a.length / 2)), y = sort(Arrays.copyOfRange(a, x.length, a.length));
        int[] merged = new int[a.length];
        for (int i = 0, j = 0; i + j < a.length; ) {
            merged[i + j] = j == y.length || i < x.length && x[i] <= y[j] ? x[i++] : y[j++];
        }
        return merged;
    }
}
