import java.util.*;

public class ArrayLab {
    public static void main(String[] args) {
        int[] a = randomNumbers(new Scanner(System.in).nextInt());
        System.out.println("NUMBERS: " + list(a) + "\nREVERSED: " + list(reverse(a)));
        System.out.println("BIGGEST: " + biggest(a) + "\nSMALLEST: " + smallest(a) + "\nTOTAL: " + total(a));
        System.out.println(String.format("AVERAGE: %.3f", average(a)) + "\nSORTED: " + list(sort(a)));
    }

    static List<Integer> list(int[] a) {
        List<Integer> list = new ArrayList<>();
        for (int x : a) list.add(x);
        return list;
    }

    static int[] array(List<Integer> list) { return list.stream().mapToInt(x -> x).toArray(); }
    public static int biggest(int[] a) { return Collections.max(list(a)); }
    public static int smallest(int[] a) { return Collections.min(list(a)); }
    public static int[] reverse(int[] a) { return array(list(a).reversed()); }
    public static int total(int[] a) { return list(a).stream().reduce(0, Integer::sum); }

    public static double average(int[] a) {
        double mean = 0;
        for (int x : a) mean += (double) x / a.length;
        return mean;
    }

    public static int[] randomNumbers(int n) {
        List<Integer> list = new ArrayList<>();
        while (list.size() < n) list.add((int) Math.floor(Math.random() * (n + n + 1)));
        return array(list);
    }

    public static int[] sort(int[] a) {
        List<Integer> left = list(a), done = new ArrayList<>();
        while (!left.isEmpty()) done.add(left.remove(left.indexOf(Collections.min(left))));
        return array(done);
    }
}
