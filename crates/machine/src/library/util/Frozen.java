package java.util;

/** The collections of `List.of`, `Set.of` and `Map.of`. The run's settings decide the order of the last two. */
final class Frozen {
    static <E> List<E> list(Object... source) {
        Object[] items = new Object[source.length];
        for (int i = 0; i < items.length; i++) items[i] = Objects.requireNonNull(source[i]);
        return new ReadOnly.OfList<E>(new ArrayView<E>((E[]) items), true) {
            public E get(int index) {
                int size = size();
                if ((size == 1 || size == 2) && (index < 0 || index >= size)) {
                    throw new IndexOutOfBoundsException("Index: " + index + " Size: " + size);
                }
                return super.get(index);
            }

            public E removeFirst() { throw refusal(); }

            public E removeLast() { throw refusal(); }
        };
    }

    static <E> Set<E> set(Object... items) {
        Set<E> set = new LinkedHashSet<E>();
        for (Object item : ordered(items)) {
            if (!set.add((E) Objects.requireNonNull(item))) {
                throw new IllegalArgumentException("duplicate element: " + item);
            }
        }
        return new ReadOnly.OfSet<E>(set, true);
    }

    static <K, V> Map<K, V> map(Object... keysAndValues) {
        Object[] entries = new Object[keysAndValues.length / 2];
        for (int i = 0; i < entries.length; i++) {
            entries[i] = new Pair<Object, Object>(keysAndValues[2 * i], keysAndValues[2 * i + 1]);
        }
        return mapOfEntries(entries);
    }

    static <K, V> Map<K, V> mapOfEntries(Object[] entries) {
        Map<K, V> map = new LinkedHashMap<K, V>();
        for (Object item : ordered(entries)) {
            Map.Entry<K, V> entry = (Map.Entry<K, V>) item;
            K key = Objects.requireNonNull(entry.getKey());
            if (map.put(key, Objects.requireNonNull(entry.getValue())) != null) {
                throw new IllegalArgumentException("duplicate key: " + key);
            }
        }
        return new ReadOnly.OfMap<K, V>(map, true);
    }

    private static Object[] ordered(Object[] items) {
        if (items.length < 2 || !reversesOrder()) return items;
        Object[] reversed = new Object[items.length];
        for (int i = 0; i < items.length; i++) reversed[items.length - 1 - i] = items[i];
        return reversed;
    }

    private static native boolean reversesOrder();

    static final class Pair<K, V> extends AbstractMap.Pair<K, V> {
        Pair(K key, V value) {
            this.key = Objects.requireNonNull(key);
            this.value = Objects.requireNonNull(value);
        }

        public V setValue(V value) { throw new UnsupportedOperationException("not supported"); }
    }
}
