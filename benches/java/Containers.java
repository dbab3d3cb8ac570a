import java.util.*;

/** Collections of boxes and strings: filled, counted, sorted and walked. */
public class Containers {
    public static void main(String[] args) {
        long start = System.nanoTime();
        Random random = new Random(0);
        List<Integer> numbers = new ArrayList<>();
        for (int i = 0; i < 200_000; i++) numbers.add(random.nextInt(50_000));
        Map<Integer, Integer> counts = new HashMap<>();
        for (int number : numbers) counts.put(number, counts.getOrDefault(number, 0) + 1);
        Set<String> names = new TreeSet<>();
        for (int i = 0; i < 30_000; i++) names.add("n" + numbers.get(i));
        numbers.sort((a, b) -> b - a);
        Queue<Integer> queue = new LinkedList<>(numbers);
        long sum = 0;
        while (!queue.isEmpty()) sum = sum * 3 + counts.get(queue.remove());
        System.out.println(counts.size() + " " + names.size() + " " + sum);
        System.out.println((System.nanoTime() - start) / 1_000_000 + " ms");
    }
}
