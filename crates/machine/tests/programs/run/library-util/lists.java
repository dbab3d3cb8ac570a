//// random operations on each kind of list
Random random = new Random(1);

void main() {
    for (int round = 0; round < 60; round++) {
        List<Integer> seed = Arrays.asList(3, 1, 4, 1, 5, 9, 2, 6).subList(0, random.nextInt(9));
        List<Integer> list = switch (round % 10) {
            case 0, 1 -> new ArrayList<>(seed);
            case 2, 3 -> new LinkedList<>(seed);
            case 4 -> new Vector<>(seed);
            case 5 -> new ArrayList<>(seed).subList(seed.size() / 3, seed.size());
            case 6 -> Arrays.asList(seed.toArray(new Integer[0]));
            case 7 -> List.copyOf(seed);
            case 8 -> Collections.unmodifiableList(new ArrayList<>(seed));
            default -> new ArrayList<>(seed).reversed();
        };
        IO.println("kind " + round % 10);
        for (int step = 0; step < 60; step++) {
            int choice = random.nextInt(24), index = random.nextInt(list.size() + 2),
                    item = random.nextInt(9);
            IO.print(list + " " + choice + " " + index + " ");
            show(() -> operate(list, choice, index, item));
        }
    }
}

Object operate(List<Integer> list, int choice, int index, Integer item) {
    switch (choice) {
        case 0, 1: return list.add(item);
        case 2: list.add(index, item); break;
        case 3: return list.get(index);
        case 4: return list.set(index, item);
        case 5: return list.remove(index);
        case 6: return list.remove(item);
        case 7: return list.indexOf(item) + " " + list.lastIndexOf(item) + " " + list.contains(item);
        case 8: return list.addAll(index, List.of(item, 7));
        case 9: return list.removeIf(other -> other.equals(item));
        case 10: return list.removeAll(List.of(item, 0));
        case 11: return list.subList(item / 4, index);
        case 12: list.subList(index / 2, index).clear(); break;
        case 13: list.sort(null); break;
        case 14: list.replaceAll(other -> (other + item) % 9); break;
        case 15: return list.hashCode() + " " + list.equals(new LinkedList<>(list));
        case 16: return list.getFirst() + list.getLast();
        case 17: return item % 2 == 0 ? list.removeFirst() : list.removeLast();
        case 18: list.addFirst(item); break;
        case 19: Collections.shuffle(list, new Random(item)); break;
        case 20: Collections.rotate(list, item - 4); break;
        case 21: Collections.reverse(list); break;
        case 22: return Collections.max(list) + " " + Collections.frequency(list, item);
        default: return Arrays.toString(list.toArray(new Integer[index]));
    }
    return "done";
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

//// a list's cursor
void main() {
    Random random = new Random(2);
    for (int round = 0; round < 45; round++) {
        List<Integer> list = round % 3 == 0 ? new ArrayList<>() : round % 3 == 1
                ? new LinkedList<>() : new Stack<>();
        Collections.addAll(list, 1, 2, 3, 4);
        ListIterator<Integer> cursor = list.listIterator(random.nextInt(5));
        for (int step = 0; step < 25; step++) {
            int item = step;
            switch (random.nextInt(7)) {
                case 0, 1 -> show(cursor::next);
                case 2, 3 -> show(cursor::previous);
                case 4 -> attempt(cursor::remove);
                case 5 -> attempt(() -> cursor.set(item));
                default -> cursor.add(item);
            }
            IO.println(list + " " + cursor.nextIndex() + cursor.hasNext() + cursor.hasPrevious());
        }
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

//// changing a collection in a loop over it
Collection<Integer> make(int kind) {
    return switch (kind) {
        case 0 -> new ArrayList<>();
        case 1 -> new LinkedList<>();
        case 2 -> new Stack<>();
        case 3 -> new ArrayDeque<>();
        case 4 -> new PriorityQueue<>();
        case 5 -> new HashSet<>();
        case 6 -> new LinkedHashSet<>();
        default -> new TreeSet<>();
    };
}

void main() {
    for (int test = 0; test < 8 * 5 * 4 * 2; test++) {
        Collection<Integer> items = make(test % 8);
        Collections.addAll(items, 0, 1, 2, 3, 4);
        int moment = test / 8 % 5, change = test / 40 % 4;
        Consumer<Integer> body = item -> {
            IO.print(item + " ");
            if (item == null || item != moment) return;
            if (change == 0) items.remove(item);
            if (change == 1) items.add(9);
            if (change == 2) items.clear();
            if (change == 3) items.remove(7);
        };
        boolean usesFor = test < 160;
        IO.print(test + ": ");
        attempt(() -> {
            if (!usesFor) items.forEach(body);
            else for (Integer item : items) body.accept(item);
        });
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

//// small fixed lists
void main() {
    for (List<String> list : List.of(Collections.<String>emptyList(), Collections.singletonList("a"),
            Collections.nCopies(2, "b"), List.<String>of(), List.of("c"), List.of("d", "e", "f"))) {
        show(() -> list.get(3));
        show(() -> list.get(-1));
        show(() -> list.add("x"));
        show(() -> list.remove("x"));
        show(() -> list.contains(null));
        attempt(list::clear);
        attempt(() -> Collections.sort(list));
        IO.println(list);
    }
    show(() -> List.of(1, null));
    show(() -> Set.of(1, 2, 1));
    show(() -> Set.of(1, 2, 3).equals(new TreeSet<>(List.of(3, 2, 1))));
    show(() -> Map.of(1, "a", 1, "b"));
    show(() -> new TreeMap<>(Map.of(2, "b", 1, "a")));
    show(() -> Map.of(1, "a").put(2, "b"));
    show(() -> Map.ofEntries(Map.entry(1, 2)).get(1));
    show(() -> Collections.emptyMap() + " " + Collections.emptySet() + Collections.singleton(1));
    show(() -> new ArrayList<String>(-1));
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

//// Vector and Stack
void main() {
    Stack<String> stack = new Stack<>();
    show(stack::pop);
    show(stack::firstElement);
    for (String word : "a b c d e f g h i j k".split(" ")) stack.push(word);
    IO.println(stack.search("i") + " " + stack.search("z") + stack.pop() + stack.peek() + stack.capacity());
    show(() -> stack.elementAt(10));
    show(() -> stack.get(-1));
    attempt(() -> stack.insertElementAt("x", 11));
    attempt(() -> stack.removeElementAt(-1));
    stack.setElementAt("y", 1);
    stack.removeElement("c");
    Stack<String> copy = (Stack<String>) stack.clone();
    stack.removeAllElements();
    for (Enumeration<String> words = copy.elements(); words.hasMoreElements(); ) {
        IO.print(words.nextElement());
    }
    IO.println(stack.empty());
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

//// a subclass of ArrayList
class Pile extends ArrayList<String> {
    int added;

    public boolean add(String card) {
        added++;
        return super.add(card);
    }
}

void main() {
    Pile pile = new Pile();
    pile.add("ace");
    pile.addAll(List.of("two", "three"));
    Pile copy = (Pile) pile.clone();
    copy.remove(0);
    IO.println(pile + " " + copy + copy.added);
}
