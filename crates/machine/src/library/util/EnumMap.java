package java.util;

import java.io.Serializable;

public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Serializable, Cloneable {
    private final Class<K> type;
    private final K[] keys;
    /** Indexed by ordinal, and null for a key that is absent. */
    private final Map.Entry<K, V>[] entries;
    private int size;

    public EnumMap(Class<K> type) {
        this.type = type;
        keys = type.getEnumConstants();
        entries = (Map.Entry<K, V>[]) new Map.Entry[keys.length];
    }

    public EnumMap(EnumMap<K, ? extends V> source) { this((Map<K, ? extends V>) source); }

    public EnumMap(Map<K, ? extends V> source) {
        this(EnumMap.<K>typeOf(source));
        putAll(source);
    }

    private static <K extends Enum<K>> Class<K> typeOf(Map<K, ?> source) {
        if (source instanceof EnumMap<?, ?> other) return (Class<K>) other.type;
        if (source.isEmpty()) throw new IllegalArgumentException("Specified map is empty");
        return source.keySet().iterator().next().getDeclaringClass();
    }

    private Map.Entry<K, V> find(Object key) {
        return type.isInstance(key) ? entries[((Enum<?>) key).ordinal()] : null;
    }

    public int size() { return size; }
    public boolean containsKey(Object key) { return find(key) != null; }
    public V get(Object key) { return containsKey(key) ? find(key).getValue() : null; }
    public EnumMap<K, V> clone() { return new EnumMap<K, V>(this); }

    public V put(K key, V value) {
        if (entries[key.ordinal()] != null) return entries[key.ordinal()].setValue(value);
        entries[key.ordinal()] = new AbstractMap.SimpleEntry<K, V>(key, value);
        size++;
        return null;
    }

    public V remove(Object key) {
        Map.Entry<K, V> entry = find(key);
        if (entry == null) return null;
        entries[entry.getKey().ordinal()] = null;
        size--;
        return entry.getValue();
    }

    public void clear() {
        Arrays.fill(entries, null);
        size = 0;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractMap.Entries<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() { return new Walk(); }
        };
    }

    /** As on a JDK, it allows the map to change meanwhile. */
    private final class Walk implements Iterator<Map.Entry<K, V>> {
        private int next, last = -1;

        public boolean hasNext() {
            while (next < entries.length && entries[next] == null) next++;
            return next < entries.length;
        }

        public Map.Entry<K, V> next() {
            if (!hasNext()) throw new NoSuchElementException();
            return entries[last = next++];
        }

        public void remove() {
            if (last < 0) throw new IllegalStateException();
            EnumMap.this.remove(keys[last]);
            last = -1;
        }
    }
}
