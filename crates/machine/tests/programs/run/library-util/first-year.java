//// keys whose hashes collide keep a HashMap's order
record Key(int id) implements Comparable<Key> {
    public int hashCode() { return id % 3 * 64; }
    public int compareTo(Key other) { return id - other.id; }
    public String toString() { return "" + id; }
}

void main() {
    Map<Key, Integer> map = new HashMap<>();
    Random random = new Random(1);
    for (int i = 0; i < 600; i++) {
        Key key = new Key(random.nextInt(90));
        if (random.nextInt(3) == 0) map.remove(key); else map.put(key, i);
        if (i % 50 == 0) IO.println(map.keySet());
    }
}
//// enum collections, bit sets and hash tables
enum Day { MON, TUE, WED, THU }

void main() {
    Map<Day, Integer> hours = new EnumMap<>(Day.class);
    for (Day day : List.of(Day.THU, Day.MON, Day.THU)) hours.merge(day, 2, Integer::sum);
    IO.println(hours + " " + EnumSet.complementOf(EnumSet.range(Day.TUE, Day.WED)));
    BitSet bits = new BitSet();
    bits.set(60, 70);
    bits.flip(64);
    IO.println(bits + " " + bits.cardinality() + " " + bits.nextClearBit(60) + " " + bits.length());
    Hashtable<String, Integer> table = new Hashtable<>();
    for (int i = 0; i < 40; i++) table.put("k" + i * 7, i);
    table.remove("k14");
    IO.println(table + " " + table.keys().nextElement());
    IO.println(UUID.fromString("123e4567-e89b-12d3-a456-426614174000").version() + " " + new java.awt.Point(1, 2) + java.awt.Color.ORANGE.darker());
    table.put("none", null);
}
//// times, and dates across the centuries
import java.time.*;
import java.time.temporal.ChronoUnit;

void main() {
    LocalDateTime start = LocalDateTime.of(2024, 2, 28, 23, 30);
    IO.println(start.plusHours(25) + " " + Duration.between(start, start.plusSeconds(100_000)) + " " + Instant.ofEpochMilli(1_700_000_000_123L));
    for (long day = -800_000; day < 900_000; day += 36_523) {
        LocalDate date = LocalDate.ofEpochDay(day);
        IO.println(date + " " + date.getDayOfWeek() + " " + date.toEpochDay() + " " + ChronoUnit.DAYS.between(date, date.plusMonths(14)));
    }
}
//// sorting, searching and number streams
void main() {
    Random random = new Random(2);
    List<Integer> boxes = new ArrayList<>(random.ints(50, -9, 9).boxed().toList());
    List<String> words = new ArrayList<>(boxes.stream().map(n -> "w" + n).toList());
    Collections.sort(boxes);
    Collections.sort(words);
    IO.println(boxes + " " + words);
    int[] values = boxes.stream().mapToInt(n -> n).toArray();
    for (int key = -10; key < 10; key++) IO.print(Arrays.binarySearch(values, key) + " ");
    IO.println(IntStream.rangeClosed(1, 9).peek(IO::print).filter(n -> n % 2 == 1).map(n -> n * n).limit(3).sum());
    IO.println(IntStream.range(0, 5).map(n -> -n).sorted().boxed().toList() + " " + IntStream.range(0, 0).max());
    for (RoundingMode mode : EnumSet.range(RoundingMode.UP, RoundingMode.HALF_EVEN)) {
        for (String text : List.of("2.345", "-2.345", "0.005", "123456789012345678901.555")) {
            BigDecimal number = new BigDecimal(text);
            IO.print(number.setScale(2, mode) + " " + number.add(BigDecimal.TEN).divide(new BigDecimal("-7"), 3, mode) + " ");
        }
    }
    Arrays.sort(new Object[] {1, "a"});
}
