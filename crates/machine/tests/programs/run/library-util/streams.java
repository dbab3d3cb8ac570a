//// the order of a random pipeline's effects
void main() {
    Random random = new Random(14);
    for (int round = 0; round < 700; round++) {
        List<Integer> items = List.of(4, 1, 3, 1, 5, 2).subList(0, random.nextInt(7));
        Stream<Integer> stream = switch (random.nextInt(4)) {
            case 0 -> new TreeSet<>(items).stream();
            case 1 -> IntStream.range(0, items.size()).boxed();
            case 2 -> Stream.iterate(1, item -> item < 9, item -> item + 2);
            default -> items.stream();
        };
        for (int stage = 0; stage < 3; stage++) {
            int choice = random.nextInt(9), amount = random.nextInt(4);
            String name = " " + (char) ('a' + stage);
            IO.print(choice + "/" + amount + " ");
            stream = switch (choice) {
                case 0 -> stream.filter(item -> item != amount);
                case 1 -> stream.map(item -> item * 3 % 7);
                case 2 -> stream.sorted();
                case 3 -> stream.sorted(Comparator.reverseOrder());
                case 4 -> stream.distinct();
                case 5 -> stream.limit(amount + 1);
                case 6 -> stream.skip(amount);
                case 7 -> stream.takeWhile(item -> item != amount);
                default -> stream.flatMap(item -> Stream.of(item, amount));
            };
            stream = stream.peek(item -> IO.print(name + item));
        }
        IO.println(" = " + switch (random.nextInt(5)) {
            case 0 -> stream.count();
            case 1 -> stream.findFirst();
            case 2 -> stream.anyMatch(item -> item == 3);
            case 3 -> stream.max(Comparator.naturalOrder());
            default -> stream.toList();
        });
    }
}

//// streams of numbers
void main() {
    int[] numbers = {3, 1, 4, 1, 5, 9, 2, 6};
    IO.println(Arrays.stream(numbers).summaryStatistics() + " " + Arrays.stream(numbers, 2, 4).average());
    IO.println(Arrays.toString(IntStream.of(numbers).distinct().sorted().map(x -> x * x).skip(1).toArray()));
    IO.println(IntStream.range(0, 0).max() + " "
            + IntStream.rangeClosed(1, 100).filter(x -> x % 3 == 0).sum());
    IO.println(LongStream.rangeClosed(1, 20).reduce(1, (a, b) -> a * b));
    IO.println(IntStream.range(0, 1000).mapToDouble(x -> 0.1).sum() + " "
            + DoubleStream.of(1, 1 / 0.0, 2).sum());
    IO.println(DoubleStream.of(2.5, -1).summaryStatistics());
    IO.println(IntStream.concat(IntStream.of(1), IntStream.iterate(2, x -> 2 * x)).limit(5).boxed().toList());
    show(() -> IntStream.of().min().getAsInt());
    Stream<String> used = Stream.of("a");
    used.count();
    show(used::count);
}

/** Prints what an operation gives or throws. */
void show(Supplier<Object> operation) {
    try {
        IO.println(operation.get());
    } catch (NullPointerException | ClassCastException e) {
        IO.println(e.getClass().getName());
    } catch (RuntimeException e) {
        IO.println(e);
    }
}

//// collectors
void main() {
    List<String> words = List.of("fig", "pear", "plum", "apple", "fig", "kiwi");
    IO.println(words.stream().map(String::toUpperCase).collect(Collectors.joining(", ", "[", "]")));
    IO.println(words.stream().collect(Collectors.toSet()));
    IO.println(words.stream().collect(Collectors.groupingBy(String::length)));
    IO.println(words.stream().collect(Collectors.groupingBy(word -> word, Collectors.counting())));
    TreeMap<Character, Double> means = words.stream().collect(
            Collectors.groupingBy(word -> word.charAt(0), TreeMap::new,
                    Collectors.averagingInt(String::length)));
    IO.println(means);
    IO.println(words.stream().collect(Collectors.partitioningBy(
            word -> word.contains("p"), Collectors.mapping(String::length, Collectors.toList()))));
    IO.println(words.stream().collect(Collectors.toMap(word -> word, String::length, Integer::sum)));
    show(() -> words.stream().collect(Collectors.toMap(word -> word, String::length)));
    IO.println(words.stream().collect(Collectors.summingDouble(word -> word.length() / 10.0)));
    IO.println(words.stream().reduce("", String::concat) + words.stream().toArray(String[]::new)[1]);
}

/** Prints what an operation gives or throws. */
void show(Supplier<Object> operation) {
    try {
        IO.println(operation.get());
    } catch (NullPointerException | ClassCastException e) {
        IO.println(e.getClass().getName());
    } catch (RuntimeException e) {
        IO.println(e);
    }
}
