import java.util.*;

public class ArrayLab {
    static Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) {
        int[] a = randomNumbers(keyboard.nextInt());
        keyboard.close();
        System.out.println("The numbers are " + Arrays.toString(a));
        System.out.println("The biggest is " + biggest(a) + ".\nThe smallest is " + smallest(a) + ".");
        System.out.println("The total is " + total(a) + ".\nThe average is " + average(a) + ".");
        System.out.println("Reversed " + Arrays.toString(reverse(a)));
        System.out.println("Sorted " + Arrays.toString(sort(a)));
    }

    static int[] rest(int[] a) { return Arrays.copyOfRange(a, 1, a.length); }
    public static int biggest(int[] a) { return a.length == 1 ? a[0] : Math.max(a[0], biggest(rest(a))); }
    public static int smallest(int[] a) { return a.length == 1 ? a[0] : Math.min(a[0], smallest(rest(a))); }
    public static int total(int[] a) { return a.length == 0 ? 0 : a[0] + total(rest(a)); }
    public static double average(int[] a) { return total(a) / (double) a.length; }

    public static int[] randomNumbers(int n) {
        int[] a = new int[n];
        Arrays.setAll(a, i -> new Random().nextInt(-n, n + 1) + n);
        return a;
    }

    public static int[] reverse(int[] a) {
        if (a.length == 0) return a;
        int[] result = Arrays.copyOf(reverse(rest(a)), a.length);
        result[a.length - 1] = a[0];
        return result;
    }

    public static int[] sort(int[] a) {
        int[] result = new int[a.length];
        for (int i = 0; i < a.length; i++) {
            int rank = 0;
            for (int j = 0; j < a.length; j++) if (a[j] < a[i] || a[j] == a[i] && j < i) rank++;
            result[rank] = a[i];
        }
        return result;
    }
}
