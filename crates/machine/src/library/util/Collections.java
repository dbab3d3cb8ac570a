package java.util;

import java.io.Serializable;

public final class Collections {
    private Collections() {}

    public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }

    public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return search(list, key, null);
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        return search(list, key, order);
    }

    private static int search(List<?> list, Object key, Comparator<?> order) {
        int low = 0;
        for (int high = list.size() - 1; low <= high; ) {
            int middle = (low + high) >>> 1;
            int sign = Sorter.compare(order, list.get(middle), key);
            if (sign == 0) return middle;
            if (sign < 0) low = middle + 1;
            else high = middle - 1;
        }
        return -low - 1;
    }

    /** Sets a list's first items, in one pass even if it is linked. */
    static void overwrite(List<?> list, Object[] items) {
        ListIterator<Object> cursor = ((List<Object>) list).listIterator();
        for (Object item : items) {
            cursor.next();
            cursor.set(item);
        }
    }

    private static void swap(Object[] items, int i, int j) {
        Object item = items[i];
        items[i] = items[j];
        items[j] = item;
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> items = (List<Object>) list;
        items.set(i, items.set(j, items.get(i)));
    }

    public static void reverse(List<?> list) {
        Object[] items = list.toArray();
        for (int i = 0; i < items.length / 2; i++) swap(items, i, items.length - 1 - i);
        if (items.length > 1) overwrite(list, items);
    }

    public static void shuffle(List<?> list) { shuffle(list, new Random()); }

    public static void shuffle(List<?> list, Random random) {
        Object[] items = list.toArray();
        for (int last = items.length - 1; last > 0; last--) swap(items, last, random.nextInt(last + 1));
        if (items.length > 1) overwrite(list, items);
    }

    public static void rotate(List<?> list, int distance) {
        Object[] items = list.toArray(), moved = new Object[items.length];
        if (items.length == 0 || distance % items.length == 0) return;
        for (int i = 0; i < items.length; i++) {
            moved[(i + distance % items.length + items.length) % items.length] = items[i];
        }
        overwrite(list, moved);
    }

    public static <T> void fill(List<? super T> list, T item) {
        overwrite(list, nCopies(list.size(), item).toArray());
    }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        if (source.size() > target.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
        overwrite(target, source.toArray());
    }

    public static <T> boolean replaceAll(List<T> list, T old, T item) {
        boolean isFound = false;
        for (ListIterator<T> cursor = list.listIterator(); AbstractCollection.seek(cursor, old); ) {
            cursor.set(item);
            isFound = true;
        }
        return isFound;
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> items) {
        return Collections.<T>min(items, null);
    }

    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> items) {
        return Collections.<T>max(items, null);
    }

    public static <T> T min(Collection<? extends T> items, Comparator<? super T> order) {
        return (T) extreme(items, order, false);
    }

    public static <T> T max(Collection<? extends T> items, Comparator<? super T> order) {
        return (T) extreme(items, order, true);
    }

    private static Object extreme(Collection<?> items, Comparator<?> order, boolean isGreatest) {
        Iterator<?> cursor = items.iterator();
        Object best = cursor.next();
        while (cursor.hasNext()) {
            Object item = cursor.next();
            int sign = Sorter.compare(order, item, best);
            if (isGreatest ? sign > 0 : sign < 0) best = item;
        }
        return best;
    }

    public static int frequency(Collection<?> items, Object item) {
        int count = 0;
        for (Iterator<?> cursor = items.iterator(); AbstractCollection.seek(cursor, item); ) count++;
        return count;
    }

    public static boolean disjoint(Collection<?> a, Collection<?> b) {
        boolean asksA = a instanceof Set || !(b instanceof Set) && a.size() > b.size();
        Collection<?> asked = asksA ? a : b, walked = asksA ? b : a;
        for (Object item : walked) {
            if (asked.contains(item)) return false;
        }
        return true;
    }

    public static <T> boolean addAll(Collection<? super T> target, T... items) {
        boolean hasChanged = false;
        for (T item : items) hasChanged |= target.add(item);
        return hasChanged;
    }

    public static <T> Comparator<T> reverseOrder() { return reverseOrder(null); }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        return (a, b) -> Sorter.compare(order, b, a);
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> items) {
        return new ReadOnly<T>(items, false);
    }

    public static <T> List<T> unmodifiableList(List<? extends T> list) {
        return new ReadOnly.OfList<T>(list, false);
    }

    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) {
        return new ReadOnly.OfSet<T>(set, false);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) {
        return new ReadOnly.OfMap<K, V>(map, false);
    }

    public static <T> List<T> nCopies(int count, T item) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        return new Copies<T>(count, item);
    }

    public static final <T> List<T> emptyList() {
        return new Copies<T>(0, null) {
            public T get(int index) { throw new IndexOutOfBoundsException("Index: " + index); }
        };
    }

    public static <T> List<T> singletonList(T item) {
        return new Copies<T>(1, item) {
            public T get(int index) {
                if (index != 0) throw Bounds.noPosition(index, 1);
                return super.get(0);
            }

            public void sort(Comparator<? super T> order) {}
        };
    }

    public static final <T> Set<T> emptySet() { return setOf(Collections.<T>emptyList()); }

    public static <T> Set<T> singleton(T item) { return setOf(singletonList(item)); }

    public static final <K, V> Map<K, V> emptyMap() {
        return new AbstractMap<K, V>() {
            public Set<Map.Entry<K, V>> entrySet() { return emptySet(); }
        };
    }

    private static <T> Set<T> setOf(List<T> items) {
        return new AbstractSet<T>() {
            public int size() { return items.size(); }

            public Iterator<T> iterator() { return items.iterator(); }
        };
    }

    private static class Copies<T> extends AbstractList<T> implements RandomAccess, Serializable {
        private final int count;
        private final T item;

        Copies(int count, T item) {
            this.count = count;
            this.item = item;
        }

        public int size() { return count; }

        public T get(int index) {
            Bounds.item(index, count);
            return item;
        }
    }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        Set<Map.Entry<K, V>> entries =
                Collections.<Map.Entry<K, V>>singleton(new AbstractMap.SimpleImmutableEntry<K, V>(key, value));
        return new AbstractMap<K, V>() {
            public Set<Map.Entry<K, V>> entrySet() { return entries; }
        };
    }

    public static <T> Iterator<T> emptyIterator() { return Collections.<T>emptyList().iterator(); }

    public static int indexOfSubList(List<?> list, List<?> part) {
        for (int start = 0; start + part.size() <= list.size(); start++) {
            if (part.equals(list.subList(start, start + part.size()))) return start;
        }
        return -1;
    }

    public static int lastIndexOfSubList(List<?> list, List<?> part) {
        int start = list.size() - part.size();
        while (start >= 0 && !part.equals(list.subList(start, start + part.size()))) start--;
        return Math.max(start, -1);
    }

    public static <T> ArrayList<T> list(Enumeration<T> items) {
        ArrayList<T> list = new ArrayList<T>();
        while (items.hasMoreElements()) list.add(items.nextElement());
        return list;
    }

    public static <T> Enumeration<T> enumeration(Collection<T> items) {
        Iterator<T> cursor = items.iterator();
        return new Enumeration<T>() {
            public boolean hasMoreElements() { return cursor.hasNext(); }
            public T nextElement() { return cursor.next(); }
        };
    }

    // With one thread, these have nothing to guard against.
    public static <T> List<T> synchronizedList(List<T> list) { return Objects.requireNonNull(list); }
    public static <T> Set<T> synchronizedSet(Set<T> set) { return Objects.requireNonNull(set); }
    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) { return Objects.requireNonNull(map); }

    public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, ? extends V> map) {
        return new ReadOnly.OfSortedMap<K, V>(map);
    }
}
