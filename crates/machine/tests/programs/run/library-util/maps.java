//// random operations on each kind of map
Random random = new Random(5);

void main() {
    for (int round = 0; round < 48; round++) {
        Map<Integer, Integer> map = switch (round % 6) {
            case 0 -> new HashMap<>();
            case 1 -> new HashMap<>(round / 6);
            case 2 -> new HashMap<>(round / 6, 0.3f + round / 60f);
            case 3 -> new LinkedHashMap<>();
            case 4 -> new LinkedHashMap<>(4, 0.75f, true);
            default -> new TreeMap<>();
        };
        int stride = 1 + random.nextInt(12);
        for (int step = 0; step < 70; step++) {
            int choice = random.nextInt(20), key = stride * (random.nextInt(40) - 5);
            Integer value = random.nextInt(9) == 0 ? null : random.nextInt(4);
            show(() -> choice + " " + operate(map, choice, key, value) + " " + map);
        }
    }
}

Object operate(Map<Integer, Integer> map, int choice, int key, Integer value) {
    switch (choice) {
        case 0, 1, 2, 3: return map.put(key, value);
        case 4: return map.putIfAbsent(key, value);
        case 5: return map.computeIfAbsent(key, same -> value);
        case 6: return map.computeIfPresent(key, (same, old) -> value);
        case 7: return map.compute(key, (same, old) -> value);
        case 8, 9: return map.merge(key, 1, (old, one) -> value);
        case 10: return map.remove(key);
        case 11: return map.get(key) + " " + map.getOrDefault(key + 1, -1) + map.containsValue(value);
        case 12: return map.replace(key, value) + " " + map.replace(key, 1, 2) + map.remove(key, 0);
        case 13: return new HashMap<>(map) + " " + new HashSet<>(map.keySet()) + new TreeMap<>(map);
        case 14: return map instanceof HashMap<Integer, Integer> hashed ? hashed.clone() : map.values();
        case 15: return map.hashCode() + " " + map.equals(new HashMap<>(map));
        case 16: return map.entrySet().removeIf(entry -> entry.getKey() % 17 == key % 17);
        case 17: return map.values().remove(value) + " " + map.keySet().remove(key);
        case 18:
            Map<Integer, Integer> other = new TreeMap<>();
            for (int i = random.nextInt(7); i > 0; i--) other.put(random.nextInt(99), i);
            map.putAll(other);
            return other.entrySet();
        default:
            map.replaceAll((same, old) -> old == null ? 0 : old ^ 1);
            return "done";
    }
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

//// a long chain makes a small table grow
void main() {
    Set<Integer> set = new HashSet<>();
    Map<Integer, Integer> map = new HashMap<>();
    for (int i = 0; i < 20; i++) {
        set.add(i * 16);
        map.merge(i * 16, 1, Integer::sum);
        IO.println(set + " " + map.keySet());
    }
}

//// words, nulls and own keys
record Point(int x, int y) {}

void main() {
    Map<Object, Integer> counts = new HashMap<>();
    for (String word : "the quick brown fox jumps over the lazy dog and Aa BB runs far far away".split(" ")) {
        counts.put(word, counts.getOrDefault(word, 0) + 1);
    }
    for (Object key : new Object[] {null, 'c', 2.5, 7L, true, new Point(3, 4), List.of(1, 2)}) {
        counts.put(key, 0);
    }
    counts.forEach((key, count) -> IO.println(key + " " + count));
    attempt(() -> counts.forEach((key, count) -> counts.remove("fox")));
    attempt(() -> counts.computeIfAbsent("x", key -> counts.put("y", 1)));
    show(() -> Collections.unmodifiableMap(counts).entrySet().iterator().next().setValue(1));
    IO.println(Collections.max(counts.entrySet(), Map.Entry.comparingByValue()));
    IO.println(new AbstractMap.SimpleEntry<>("a", 1).equals(Map.entry("a", 1)));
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

//// a cache that forgets its eldest
void main() {
    LinkedHashMap<Integer, Integer> cache = new LinkedHashMap<>(16, 0.75f, true) {
        protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) {
            return size() > 3;
        }
    };
    for (int key : new int[] {1, 2, 3, 1, 4, 2, 5}) {
        IO.println(cache.merge(key, 1, Integer::sum) + " " + cache);
    }
    IO.println(cache.pollFirstEntry() + " " + cache.lastEntry());
    LinkedHashSet<String> set = new LinkedHashSet<>(List.of("b", "c", "a"));
    set.addFirst("a");
    set.addLast("b");
    IO.println(set + set.removeFirst() + set.getLast() + set);
}

//// a tree's shape, as its comparator sees it
void main() {
    Random random = new Random(6);
    int[] trace = {0};
    TreeSet<Integer> set = new TreeSet<>((a, b) -> {
        trace[0] = 31 * trace[0] + 100 * a + b;
        return a - b;
    });
    for (int step = 0; step < 3000; step++) {
        int item = random.nextInt(90);
        if (random.nextInt(200) == 0) set = new TreeSet<>(set);
        else if (random.nextInt(100) == 0) set.removeIf(other -> other % 5 == item % 5);
        else IO.print(random.nextBoolean() ? set.add(item) : set.remove(item));
        if (step % 20 == 0) IO.println(trace[0]);
    }
}

//// views of a tree
void main() {
    Random random = new Random(7);
    for (int round = 0; round < 150; round++) {
        TreeMap<Integer, Integer> whole = new TreeMap<>();
        for (int i = 0; i < 12; i++) whole.put(random.nextInt(20), i);
        NavigableMap<Integer, Integer> view = whole;
        try {
            for (int depth = 0; depth < 3; depth++) {
                int a = random.nextInt(20), b = random.nextInt(20);
                view = switch (random.nextInt(4)) {
                    case 0 -> view.headMap(a, random.nextBoolean());
                    case 1 -> view.tailMap(a, random.nextBoolean());
                    case 2 -> view.subMap(a, random.nextBoolean(), b, random.nextBoolean());
                    default -> view.descendingMap();
                };
                IO.println(view + " " + view.size() + view.firstEntry() + view.descendingKeySet());
                IO.println(view.lowerKey(b) + " " + view.floorKey(b) + view.ceilingEntry(b)
                        + view.higherKey(b));
                IO.println(view.pollLastEntry() + " " + view.remove(a) + view.put(b, 0) + view.lastKey()
                        + whole);
            }
        } catch (RuntimeException e) {
            IO.println(e);
        }
    }
    TreeSet<String> words = new TreeSet<>(List.of("pear", "fig", "apple", "kiwi"));
    IO.println(words.headSet("kiwi") + words.first() + words.ceiling("g") + words.descendingSet());
    show(() -> new TreeSet<String>().first());
    show(() -> words.add(null));
    show(() -> new TreeSet<Object>().add(new Object()));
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
//// tables keep the JDK's order as they grow, and hash as often
int hashes;
class Key {
    final int hash;
    Key(int hash) { this.hash = hash; }
    public int hashCode() { hashes++; return hash; }
}
void main() {
    for (Map<Key, Integer> map : List.<Map<Key, Integer>>of(new HashMap<>(), new Hashtable<>(), new HashMap<>(1, 3), new Hashtable<>(1, 3))) {
        Random random = new Random(1);
        for (int i = 1; i <= 2000; i++) {
            map.put(new Key(random.nextInt()), i);
            if (i % 250 == 0) IO.println(new ArrayList<>(map.values()).hashCode() + " " + hashes);
        }
    }
}
