import java.io.*;
import java.math.*;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

/**
 * Times one part of the library. The arguments are the part and the size of its input. A smaller input is used more
 * often, so that every size does about the same work. Without arguments, it lists the parts.
 */
public class Library {
    static final int ITEMS = 300_000;
    static final Random RANDOM = new Random(0);
    static final Map<String, Part> PARTS = new LinkedHashMap<>();

    interface Part {
        long run(int[] numbers, String[] words) throws Exception;
    }

    record Point(int x, int y) {}

    static class Counter {
        private int count;

        public void add(int amount) { count += amount; }
    }

    public static void main(String[] args) throws Exception {
        addCollections();
        addText();
        addOthers();
        if (args.length == 0) {
            PARTS.keySet().forEach(System.out::println);
            return;
        }
        int size = Integer.parseInt(args[1]);
        int[] numbers = new int[size];
        String[] words = new String[size];
        for (int i = 0; i < size; i++) {
            numbers[i] = RANDOM.nextInt(10 * size);
            words[i] = Integer.toString(numbers[i] * 31 + 1000, 36);
        }
        long start = System.nanoTime(), result = 0;
        for (int done = 0; done < ITEMS; done += size) result = 31 * result + PARTS.get(args[0]).run(numbers, words);
        System.out.println(result);
        System.out.println((System.nanoTime() - start) / 1e6 + " ms");
    }

    static List<Integer> boxed(int[] numbers) {
        List<Integer> list = new ArrayList<>();
        for (int number : numbers) list.add(number);
        return list;
    }

    static long drain(Queue<Integer> queue, int[] numbers) {
        for (int number : numbers) queue.add(number);
        long sum = 0;
        while (!queue.isEmpty()) sum = 3 * sum + queue.poll();
        return sum;
    }

    static long count(Map<String, Integer> counts, String[] words) {
        for (String word : words) counts.put(word, counts.getOrDefault(word, 0) + 1);
        long sum = 0;
        for (Map.Entry<String, Integer> entry : counts.entrySet()) sum = 3 * sum + entry.getValue();
        return sum;
    }

    static void addCollections() {
        PARTS.put("ArrayList", (numbers, words) -> {
            List<Integer> list = boxed(numbers);
            for (int i = 1; i < list.size(); i++) list.set(i, list.get(i) ^ list.get(i - 1));
            long sum = 0;
            for (int number : list) sum += number;
            return sum;
        });
        PARTS.put("LinkedList", (numbers, words) -> drain(new LinkedList<>(), numbers));
        PARTS.put("ArrayDeque", (numbers, words) -> drain(new ArrayDeque<>(), numbers));
        PARTS.put("PriorityQueue", (numbers, words) -> drain(new PriorityQueue<>(), numbers));
        PARTS.put("HashMap", (numbers, words) -> count(new HashMap<>(), words));
        PARTS.put("TreeMap", (numbers, words) -> count(new TreeMap<>(), words));
        PARTS.put("Hashtable", (numbers, words) -> count(new Hashtable<>(), words));
        PARTS.put("HashSet", (numbers, words) -> {
            Set<Point> points = new HashSet<>();
            for (int number : numbers) points.add(new Point(number % 1000, number / 1000));
            return points.size();
        });
        PARTS.put("EnumMap", (numbers, words) -> {
            DayOfWeek[] days = DayOfWeek.values();
            Map<DayOfWeek, Integer> counts = new EnumMap<>(DayOfWeek.class);
            for (int number : numbers) counts.merge(days[number % 7], 1, Integer::sum);
            return counts.getOrDefault(DayOfWeek.MONDAY, 0);
        });
        PARTS.put("BitSet", (numbers, words) -> {
            BitSet bits = new BitSet();
            for (int number : numbers) bits.set(number, !bits.get(number));
            return bits.cardinality();
        });
        PARTS.put("Sorting boxes", (numbers, words) -> {
            List<Integer> list = boxed(numbers);
            Collections.sort(list);
            return list.get(list.size() / 2);
        });
        PARTS.put("Sorting by a comparator", (numbers, words) -> {
            String[] sorted = words.clone();
            Arrays.sort(sorted, Comparator.comparing(String::length).thenComparing(Comparator.reverseOrder()));
            return sorted[0].hashCode();
        });
        PARTS.put("Arrays", (numbers, words) -> {
            int[] copy = Arrays.copyOf(numbers, numbers.length);
            Arrays.sort(copy);
            long sum = Arrays.hashCode(copy);
            for (int number : numbers) sum += Arrays.binarySearch(copy, number);
            return sum;
        });
        PARTS.put("Stream", (numbers, words) -> Arrays.stream(words).filter(word -> word.charAt(0) != '1')
                .collect(Collectors.groupingBy(String::length, Collectors.counting())).hashCode());
        PARTS.put("IntStream", (numbers, words) ->
                IntStream.range(0, numbers.length).map(i -> numbers[i] + i).filter(number -> number % 3 == 0).sum());
    }

    static void addText() {
        PARTS.put("String", (numbers, words) -> {
            long sum = 0;
            for (String word : words) {
                String changed = word.substring(1).toUpperCase() + word.charAt(0);
                sum += changed.indexOf('A') + (changed.equalsIgnoreCase(word) || word.startsWith("1") ? 1 : 0);
            }
            return sum;
        });
        PARTS.put("StringBuilder", (numbers, words) -> {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < words.length; i++) text.append(words[i]).append(' ').append(numbers[i]);
            return text.reverse().toString().hashCode();
        });
        PARTS.put("Character", (numbers, words) -> {
            long sum = 0;
            for (String word : words) {
                for (char c : word.toCharArray()) sum += Character.isDigit(c) ? c : Character.toUpperCase(c);
            }
            return sum;
        });
        PARTS.put("Formatting", (numbers, words) -> {
            long sum = 0;
            for (int i = 0; i < words.length; i += 10) {
                sum += String.format("%-8s %5d %.2f", words[i], i, i / 7.0).hashCode();
            }
            return sum;
        });
        PARTS.put("Regular expressions", (numbers, words) -> {
            String text = String.join(", ", words);
            Matcher matcher = Pattern.compile("(?<=\\d)([a-z]+)\\d").matcher(text);
            long sum = text.split(",\\s*").length;
            while (matcher.find()) sum += matcher.group(1).length();
            return sum;
        });
        PARTS.put("Scanner", (numbers, words) -> {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < numbers.length; i += 10) {
                text.append(numbers[i]).append(' ').append(words[i]).append('\n');
            }
            long sum = 0;
            for (Scanner in = new Scanner(text.toString()); in.hasNextInt(); ) sum += in.nextInt() + in.next().length();
            return sum;
        });
        PARTS.put("Files", (numbers, words) -> {
            Path path = Files.createTempFile("library", ".txt");
            try (PrintWriter out = new PrintWriter(new FileWriter(path.toFile()))) {
                for (String word : words) out.println(word);
            }
            long sum = 0;
            try (BufferedReader in = new BufferedReader(new FileReader(path.toFile()))) {
                for (String line; (line = in.readLine()) != null; ) sum += line.length();
            }
            Files.delete(path);
            return sum;
        });
    }

    static void addOthers() {
        PARTS.put("Math", (numbers, words) -> {
            long sum = 0;
            for (int number : numbers) {
                sum += Math.max(Math.abs(number - 500), Math.floorMod(number, 7))
                        + Math.round(Math.sqrt(number) + Math.pow(number % 9, 2));
            }
            return sum;
        });
        PARTS.put("Random", (numbers, words) -> {
            Random random = new Random(numbers[0]);
            long sum = 0;
            for (int number : numbers) sum += random.nextInt(number + 1) + (int) (10 * random.nextDouble());
            return sum;
        });
        PARTS.put("BigInteger", (numbers, words) -> {
            BigInteger value = BigInteger.ONE, modulus = BigInteger.TEN.pow(40).add(BigInteger.ONE);
            for (int i = 0; i < numbers.length; i += 2) {
                value = value.multiply(BigInteger.valueOf(numbers[i] + 1)).mod(modulus);
            }
            return value.longValue();
        });
        PARTS.put("BigDecimal", (numbers, words) -> {
            BigDecimal sum = BigDecimal.ZERO, rate = new BigDecimal("1.075");
            for (int i = 0; i < numbers.length; i += 4) {
                sum = sum.add(BigDecimal.valueOf(numbers[i], 2).multiply(rate).setScale(2, RoundingMode.HALF_UP));
            }
            return sum.longValue();
        });
        PARTS.put("Dates", (numbers, words) -> {
            LocalDate start = LocalDate.of(2000, 1, 1);
            long sum = 0;
            for (int i = 0; i < numbers.length; i += 4) {
                LocalDate date = start.plusDays(numbers[i] % 10_000);
                sum += date.getDayOfWeek().getValue() + date.getDayOfMonth();
            }
            return sum;
        });
        PARTS.put("Exceptions", (numbers, words) -> {
            long sum = 0;
            for (int i = 0; i < words.length; i += 10) {
                try {
                    sum += Integer.parseInt(words[i]);
                } catch (NumberFormatException wrong) {
                    sum++;
                }
            }
            return sum;
        });
        PARTS.put("Reflection", (numbers, words) -> {
            Counter counter = new Counter();
            var add = Counter.class.getMethod("add", int.class);
            for (int i = 0; i < numbers.length; i += 4) add.invoke(counter, numbers[i]);
            return counter.count;
        });
    }
}
