package java.util;

import java.io.Serializable;
import java.util.function.Consumer;

public abstract class AbstractMap<K, V> implements Map<K, V> {
    protected AbstractMap() {}

    public abstract Set<Map.Entry<K, V>> entrySet();

    public int size() { return entrySet().size(); }

    public boolean isEmpty() { return size() == 0; }

    public boolean containsKey(Object key) { return AbstractCollection.seek(new Parts<K>(this, true), key); }

    public boolean containsValue(Object value) {
        return AbstractCollection.seek(new Parts<V>(this, false), value);
    }

    public V get(Object key) {
        Parts<K> keys = new Parts<K>(this, true);
        return AbstractCollection.seek(keys, key) ? (V) keys.entry.getValue() : null;
    }

    public V put(K key, V value) { throw new UnsupportedOperationException(); }

    public V remove(Object key) {
        V old = get(key);
        AbstractCollection.removeNext(new Parts<K>(this, true), key);
        return old;
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        for (Map.Entry<? extends K, ? extends V> entry : other.entrySet()) {
            put(entry.getKey(), entry.getValue());
        }
    }

    public void clear() { entrySet().clear(); }

    public Set<K> keySet() { return new Keys<K>(this); }

    public Collection<V> values() { return new Values<V>(this); }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof Map<?, ?> map) || map.size() != size()) return false;
        try {
            for (Map.Entry<K, V> entry : entrySet()) {
                if (!holds(map, entry)) return false;
            }
            return true;
        } catch (ClassCastException | NullPointerException incomparable) {
            return false;
        }
    }

    public int hashCode() { return entrySet().hashCode(); }

    public String toString() {
        StringBuilder text = new StringBuilder("{");
        for (Iterator<Map.Entry<K, V>> cursor = entrySet().iterator(); cursor.hasNext(); ) {
            Map.Entry<K, V> entry = cursor.next();
            Object key = entry.getKey(), value = entry.getValue();
            text.append(key == this ? "(this Map)" : key).append('=');
            text.append(value == this ? "(this Map)" : value);
            if (cursor.hasNext()) text.append(", ");
        }
        return text.append('}').toString();
    }

    private static boolean holds(Map<?, ?> map, Map.Entry<?, ?> entry) {
        Object key = entry.getKey(), value = entry.getValue();
        return value == null ? map.get(key) == null && map.containsKey(key) : value.equals(map.get(key));
    }

    /** A copy of an entry that cannot be changed, or null for null. */
    static <K, V> Map.Entry<K, V> snapshot(Map.Entry<K, V> entry) {
        return entry == null ? null : new SimpleImmutableEntry<K, V>(entry);
    }

    /** The base class of every kind of entry. */
    abstract static class Pair<K, V> implements Map.Entry<K, V> {
        K key;
        V value;

        public K getKey() { return key; }

        public V getValue() { return value; }

        public V setValue(V value) {
            V old = this.value;
            this.value = value;
            return old;
        }

        public boolean equals(Object other) {
            return other instanceof Map.Entry<?, ?> entry
                    && Objects.equals(key, entry.getKey())
                    && Objects.equals(value, entry.getValue());
        }

        public int hashCode() { return Objects.hashCode(key) ^ Objects.hashCode(value); }

        public String toString() { return key + "=" + value; }
    }

    public static class SimpleEntry<K, V> extends Pair<K, V> implements Serializable {
        public SimpleEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public SimpleEntry(Map.Entry<? extends K, ? extends V> entry) {
            this(entry.getKey(), entry.getValue());
        }
    }

    public static class SimpleImmutableEntry<K, V> extends Pair<K, V> implements Serializable {
        public SimpleImmutableEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public SimpleImmutableEntry(Map.Entry<? extends K, ? extends V> entry) {
            this(entry.getKey(), entry.getValue());
        }

        public V setValue(V value) { throw new UnsupportedOperationException(); }
    }

    /** Iterates over a map's keys or its values. */
    static final class Parts<T> implements Iterator<T> {
        private final Iterator<? extends Map.Entry<?, ?>> entries;
        private final boolean isKeys;
        Map.Entry<?, ?> entry;

        Parts(Map<?, ?> map, boolean isKeys) {
            entries = map.entrySet().iterator();
            this.isKeys = isKeys;
        }

        public boolean hasNext() { return entries.hasNext(); }

        public T next() {
            entry = entries.next();
            return (T) (isKeys ? entry.getKey() : entry.getValue());
        }

        public void remove() { entries.remove(); }
    }

    static class Keys<K> extends AbstractSet<K> {
        private final Map<K, ?> map;

        Keys(Map<K, ?> map) { this.map = map; }

        public int size() { return map.size(); }

        public boolean contains(Object key) { return map.containsKey(key); }

        public boolean remove(Object key) {
            boolean isFound = map.containsKey(key);
            if (isFound) map.remove(key);
            return isFound;
        }

        public void clear() { map.clear(); }

        public Iterator<K> iterator() { return new Parts<K>(map, true); }

        public void forEach(Consumer<? super K> action) { map.forEach((key, value) -> action.accept(key)); }
    }

    static class Values<V> extends AbstractCollection<V> {
        private final Map<?, V> map;

        Values(Map<?, V> map) { this.map = map; }

        public int size() { return map.size(); }

        public void clear() { map.clear(); }

        public Iterator<V> iterator() { return new Parts<V>(map, false); }

        public void forEach(Consumer<? super V> action) { map.forEach((key, value) -> action.accept(value)); }
    }

    abstract static class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {
        private final Map<K, V> map;

        Entries(Map<K, V> map) { this.map = map; }

        public int size() { return map.size(); }

        public boolean contains(Object item) {
            return item instanceof Map.Entry<?, ?> entry && holds(map, entry);
        }

        public boolean remove(Object item) {
            return item instanceof Map.Entry<?, ?> entry && map.remove(entry.getKey(), entry.getValue());
        }

        public void clear() { map.clear(); }
    }
}
