package java.util;

import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A view of a collection that refuses every change, even one that would change nothing. */
class ReadOnly<E> extends AbstractCollection<E> implements Serializable {
    final Collection<E> items;
    /** Whether searching for null throws, as it does for `List.of`, `Set.of` and `Map.of`. */
    final boolean refusesNull;

    ReadOnly(Collection<? extends E> items, boolean refusesNull) {
        this.items = (Collection<E>) Objects.requireNonNull(items);
        this.refusesNull = refusesNull;
    }

    static UnsupportedOperationException refusal() { return new UnsupportedOperationException(); }

    final Object asked(Object item) { return refusesNull ? Objects.requireNonNull(item) : item; }

    public int size() { return items.size(); }

    public boolean contains(Object item) { return items.contains(asked(item)); }

    public Iterator<E> iterator() { return new Cursor<E>(items.iterator()); }

    public void forEach(Consumer<? super E> action) { items.forEach(action); }

    public String toString() { return items.toString(); }

    public boolean remove(Object item) { throw refusal(); }

    public boolean addAll(Collection<? extends E> added) { throw refusal(); }

    public boolean removeIf(Predicate<? super E> test) { throw refusal(); }

    public void clear() { throw refusal(); }

    private static class Cursor<E> implements Iterator<E> {
        private final Iterator<E> cursor;

        Cursor(Iterator<E> cursor) { this.cursor = cursor; }

        public boolean hasNext() { return cursor.hasNext(); }

        public E next() { return cursor.next(); }

        public void remove() { throw refusal(); }
    }

    private static final class ListCursor<E> extends Cursor<E> implements ListIterator<E> {
        private final ListIterator<E> cursor;

        ListCursor(ListIterator<E> cursor) {
            super(cursor);
            this.cursor = cursor;
        }

        public boolean hasPrevious() { return cursor.hasPrevious(); }

        public E previous() { return cursor.previous(); }

        public int nextIndex() { return cursor.nextIndex(); }

        public int previousIndex() { return cursor.previousIndex(); }

        public void set(E item) { throw refusal(); }

        public void add(E item) { throw refusal(); }
    }

    static class OfSet<E> extends ReadOnly<E> implements Set<E> {
        OfSet(Set<? extends E> items, boolean refusesNull) { super(items, refusesNull); }

        public boolean equals(Object other) { return items.equals(other); }

        public int hashCode() { return items.hashCode(); }
    }

    static class OfList<E> extends ReadOnly<E> implements List<E> {
        private final List<E> list;

        OfList(List<? extends E> list, boolean refusesNull) {
            super(list, refusesNull);
            this.list = (List<E>) list;
        }

        public E get(int index) { return list.get(index); }

        public int indexOf(Object item) { return list.indexOf(asked(item)); }

        public int lastIndexOf(Object item) { return list.lastIndexOf(asked(item)); }

        public ListIterator<E> listIterator() { return listIterator(0); }

        public ListIterator<E> listIterator(int index) { return new ListCursor<E>(list.listIterator(index)); }

        public List<E> subList(int from, int to) {
            return new OfList<E>(list.subList(from, to), refusesNull);
        }

        public List<E> reversed() { return new OfList<E>(new ReversedList<E>(list), refusesNull); }

        public boolean equals(Object other) { return list.equals(other); }

        public int hashCode() { return list.hashCode(); }

        public E set(int index, E item) { throw refusal(); }

        public void add(int index, E item) { throw refusal(); }

        public boolean addAll(int index, Collection<? extends E> added) { throw refusal(); }

        public E remove(int index) { throw refusal(); }

        public void replaceAll(UnaryOperator<E> operator) { throw refusal(); }

        public void sort(Comparator<? super E> order) { throw refusal(); }
    }

    static class OfMap<K, V> extends AbstractMap<K, V> implements Serializable {
        private final Map<K, V> map;
        private final boolean refusesNull;

        OfMap(Map<? extends K, ? extends V> map, boolean refusesNull) {
            this.map = (Map<K, V>) Objects.requireNonNull(map);
            this.refusesNull = refusesNull;
        }

        private Object asked(Object item) { return refusesNull ? Objects.requireNonNull(item) : item; }

        public boolean containsKey(Object key) { return map.containsKey(asked(key)); }

        public boolean containsValue(Object value) { return map.containsValue(asked(value)); }

        public V get(Object key) { return map.get(asked(key)); }

        public Set<K> keySet() { return new OfSet<K>(map.keySet(), refusesNull); }

        public Collection<V> values() { return new ReadOnly<V>(map.values(), refusesNull); }

        public Set<Map.Entry<K, V>> entrySet() {
            return new OfSet<Map.Entry<K, V>>(map.entrySet(), false) {
                public Iterator<Map.Entry<K, V>> iterator() {
                    return new Cursor<Map.Entry<K, V>>(items.iterator()) {
                        public Map.Entry<K, V> next() { return snapshot(super.next()); }
                    };
                }

                public void forEach(Consumer<? super Map.Entry<K, V>> action) {
                    iterator().forEachRemaining(action);
                }
            };
        }

        public V remove(Object key) { throw refusal(); }

        public boolean remove(Object key, Object value) { throw refusal(); }

        public void putAll(Map<? extends K, ? extends V> other) { throw refusal(); }

        public V putIfAbsent(K key, V value) { throw refusal(); }

        public V replace(K key, V value) { throw refusal(); }

        public boolean replace(K key, V old, V value) { throw refusal(); }

        public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) { throw refusal(); }

        public V computeIfAbsent(K key, Function<? super K, ? extends V> function) { throw refusal(); }

        public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
            throw refusal();
        }

        public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) { throw refusal(); }
    }

    static final class OfSortedMap<K, V> extends OfMap<K, V> implements SortedMap<K, V> {
        private final SortedMap<K, ? extends V> sorted;

        OfSortedMap(SortedMap<K, ? extends V> sorted) {
            super(sorted, false);
            this.sorted = sorted;
        }

        public Comparator<? super K> comparator() { return sorted.comparator(); }
        public K firstKey() { return sorted.firstKey(); }
        public K lastKey() { return sorted.lastKey(); }
        public SortedMap<K, V> headMap(K to) { return new OfSortedMap<K, V>(sorted.headMap(to)); }
        public SortedMap<K, V> tailMap(K from) { return new OfSortedMap<K, V>(sorted.tailMap(from)); }
        public SortedMap<K, V> subMap(K from, K to) { return new OfSortedMap<K, V>(sorted.subMap(from, to)); }
    }
}
