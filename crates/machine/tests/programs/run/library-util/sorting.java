//// the questions that a sort asks
Random random = new Random(8);
int trace;

void main() {
    for (int round = 0; round < 160; round++) {
        Integer[] items = new Integer[round < 70 ? round : random.nextInt(700)];
        int spread = 2 + random.nextInt(300), streak = 1 + random.nextInt(60), kind = round % 4;
        for (int i = 0; i < items.length; i++) {
            items[i] = i > 0 && random.nextInt(streak) > 0
                    ? items[i - 1] + random.nextInt(3) : random.nextInt(spread);
        }
        attempt(() -> {
            Arrays.sort(items, (a, b) -> {
                trace = 31 * trace + 1000 * a + b;
                if (kind == 0) return a / 3 > b / 3 ? 1 : -1;
                if (kind == 1) return random.nextInt(30) == 0 ? b - a : a - b;
                return a / 2 - b / 2;
            });
            IO.println(Arrays.hashCode(items));
        });
        IO.println(trace);
    }
}

void attempt(Runnable operation) {
    show(() -> {
        operation.run();
        return "done";
    });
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

//// comparators
record Pupil(String name, int age, double mark) {}

void main() {
    List<Pupil> pupils = new ArrayList<>(List.of(
            new Pupil("Cy", 12, 7.5), new Pupil("Al", 13, 7.5), new Pupil("Bo", 12, 9),
                    new Pupil("Al", 11, 6)));
    pupils.sort(Comparator.comparing(Pupil::name).thenComparingInt(Pupil::age));
    IO.println(pupils);
    pupils.sort(Comparator.comparingDouble(Pupil::mark).reversed().thenComparing(Pupil::name));
    IO.println(pupils);
    List<String> words = Arrays.asList("b", null, "C", "a");
    words.sort(Comparator.nullsLast(Comparator.reverseOrder()));
    IO.println(words);
    attempt(() -> Collections.sort(words));
    attempt(() -> Arrays.sort(pupils.toArray()));
    IO.println(Collections.binarySearch(List.of(1, 3, 3, 3, 9), 3) + " "
            + Collections.binarySearch(List.of(1), 4));
}

void attempt(Runnable operation) {
    show(() -> {
        operation.run();
        return "done";
    });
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

//// arrays
void main() {
    int[] numbers = {5, -2, 9, 0, 9, 1};
    double[] reals = {0.0, Double.NaN, -0.0, 1e10, -Double.NaN, -1};
    char[] letters = "sorted".toCharArray();
    Arrays.sort(numbers, 1, 5);
    Arrays.sort(reals);
    Arrays.sort(letters);
    IO.println(Arrays.toString(numbers) + Arrays.toString(reals) + Arrays.toString(letters));
    IO.println(Arrays.binarySearch(numbers, 9) + " " + Arrays.binarySearch(reals, 0)
            + Arrays.hashCode(reals));
    IO.println(Arrays.toString(Arrays.copyOfRange(numbers, 4, 8))
            + Arrays.toString(Arrays.copyOf(letters, 2)));
    String[] words = Arrays.copyOf(new String[] {"a"}, 7);
    Arrays.fill(words, 1, 6, "b");
    boolean[] flags = new boolean[3];
    Arrays.fill(flags, true);
    IO.println(Arrays.toString(words) + Arrays.toString(flags) + Arrays.toString((long[]) null));
    Object[] nested = {numbers, new long[][] {{1}, null}, null};
    IO.println(Arrays.deepHashCode(nested) + " " + Arrays.deepEquals(nested, nested.clone()));
    nested[2] = nested;
    IO.println(Arrays.deepToString(nested) + Arrays.equals(new int[][] {{1}}, new int[][] {{1}}));
    show(() -> Arrays.copyOf(numbers, -1));
    show(() -> Arrays.copyOfRange(numbers, 3, 2));
    show(() -> Arrays.copyOfRange(numbers, 7, 9));
    show(() -> Arrays.copyOfRange(numbers, -1, 2));
    attempt(() -> Arrays.sort(numbers, 2, 7));
    attempt(() -> Arrays.fill(numbers, 3, 2, 0));
    attempt(() -> Arrays.sort((int[]) null));
    IO.println(Arrays.asList(numbers).size() + " " + Objects.hash(1, "a", null));
}

void attempt(Runnable operation) {
    show(() -> {
        operation.run();
        return "done";
    });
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
