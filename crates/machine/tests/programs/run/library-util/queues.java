//// random operations on a deque
void main() {
    Random random = new Random(3);
    for (int round = 0; round < 12; round++) {
        Deque<Integer> deque = round % 3 == 0 ? new LinkedList<>() : new ArrayDeque<>(round - 1);
        for (int step = 0; step < 150; step++) {
            int item = random.nextInt(12);
            switch (random.nextInt(14)) {
                case 0, 1, 2 -> deque.push(item);
                case 3, 4, 5 -> deque.offer(item);
                case 6 -> show(deque::pop);
                case 7 -> show(deque::pollLast);
                case 8 -> show(() -> deque.peekLast() + " " + deque.element());
                case 9 -> show(() -> deque.remove(item) + " " + deque.removeLastOccurrence(item + 1));
                case 10 -> deque.removeIf(other -> other == item);
                case 11 -> deque.addAll(List.of(item, 1, 2));
                case 12 -> {
                    for (Iterator<Integer> cursor = deque.descendingIterator(); cursor.hasNext(); ) {
                        if (cursor.next() % 4 == item) cursor.remove();
                    }
                }
                default -> attempt(() -> {
                    for (int other : deque) {
                        IO.print(other + " ");
                        if (other == item) deque.remove(random.nextInt(12));
                        if (other == item + 1) deque.push(-1);
                    }
                });
            }
            IO.println(deque);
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

//// a priority queue's layout
void main() {
    Random random = new Random(4);
    PriorityQueue<Integer> queue = new PriorityQueue<>(Comparator.comparing(item -> item / 2));
    for (int step = 0; step < 900; step++) {
        int item = random.nextInt(40);
        switch (random.nextInt(12)) {
            case 0 -> show(queue::remove);
            case 1 -> show(() -> queue.remove(item));
            case 2 -> queue.removeIf(other -> other % 9 == item);
            case 3 -> IO.println(new PriorityQueue<>(new ArrayList<>(queue).reversed()));
            case 4 -> {
                for (Iterator<Integer> cursor = queue.iterator(); cursor.hasNext(); ) {
                    IO.print(cursor.next() + " ");
                    if (random.nextInt(5) == 0) cursor.remove();
                }
            }
            default -> queue.add(item);
        }
        IO.println(queue);
    }
    show(() -> new PriorityQueue<Object>().add(new Object()));
    show(() -> queue.add(null));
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
