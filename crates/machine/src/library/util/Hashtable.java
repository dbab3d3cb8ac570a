package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Chains in a table of odd length. A new entry goes at the front of its chain, and iteration starts at the last chain.
 */
public class Hashtable<K, V> implements Map<K, V>, Cloneable, Serializable {
    private final float loadFactor;
    private HashMap.Node<K, V>[] table;
    private int size, modCount;

    /** Supplies the methods that every map has. */
    private final AbstractMap<K, V> view = new AbstractMap<K, V>() {
        public int size() { return size; }
        public boolean containsKey(Object key) { return Hashtable.this.containsKey(key); }
        public V get(Object key) { return Hashtable.this.get(key); }
        public V remove(Object key) { return Hashtable.this.remove(key); }
        public void clear() { Hashtable.this.clear(); }

        public Set<Map.Entry<K, V>> entrySet() {
            return new AbstractMap.Entries<K, V>(this) {
                public Iterator<Map.Entry<K, V>> iterator() { return new Walk(true); }
            };
        }
    };

    public Hashtable() { this(11); }
    public Hashtable(int capacity) { this(capacity, 0.75f); }

    public Hashtable(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal Load: " + loadFactor);
        this.loadFactor = loadFactor;
        table = (HashMap.Node<K, V>[]) new HashMap.Node[Math.max(capacity, 1)];
    }

    public Hashtable(Map<? extends K, ? extends V> source) {
        this(Math.max(2 * source.size(), 11));
        putAll(source);
    }

    private int indexOf(int hash) { return (hash & Integer.MAX_VALUE) % table.length; }

    private HashMap.Node<K, V> find(Object key) {
        int hash = key.hashCode();
        HashMap.Node<K, V> node = table[(hash & Integer.MAX_VALUE) % table.length];
        while (node != null && !(node.hash == hash && node.key.equals(key))) node = node.next;
        return node;
    }

    public V put(K key, V value) {
        if (value == null) throw new NullPointerException();
        int hash = key.hashCode(), index = (hash & Integer.MAX_VALUE) % table.length;
        for (HashMap.Node<K, V> node = table[index]; node != null; node = node.next) {
            if (node.hash == hash && node.key.equals(key)) return node.setValue(value);
        }
        if (size >= (int) (table.length * loadFactor)) {
            HashMap.Node<K, V>[] old = table;
            table = (HashMap.Node<K, V>[]) new HashMap.Node[2 * old.length + 1];
            HashMap.spread(old, table, size, true);
            index = indexOf(hash = key.hashCode());
        }
        HashMap.Node<K, V> node = new HashMap.Node<K, V>();
        node.hash = hash;
        node.key = key;
        node.value = value;
        node.next = table[index];
        table[index] = node;
        size++;
        modCount++;
        return null;
    }

    public V get(Object key) {
        HashMap.Node<K, V> node = find(key);
        return node == null ? null : node.value;
    }

    public V getOrDefault(Object key, V fallback) {
        HashMap.Node<K, V> node = find(key);
        return node == null ? fallback : node.value;
    }

    public V remove(Object key) {
        HashMap.Node<K, V> node = find(key);
        if (node == null) return null;
        HashMap.Node<K, V> previous = table[indexOf(node.hash)];
        if (previous == node) table[indexOf(node.hash)] = node.next;
        while (previous != node && previous.next != node) previous = previous.next;
        previous.next = node.next;
        size--;
        modCount++;
        return node.value;
    }

    public void clear() {
        Arrays.fill(table, null);
        size = 0;
        modCount++;
    }

    public void putAll(Map<? extends K, ? extends V> source) {
        for (Map.Entry<? extends K, ? extends V> entry : source.entrySet()) put(entry.getKey(), entry.getValue());
    }

    /** Unlike iteration, these two start at the first chain. */
    public void forEach(BiConsumer<? super K, ? super V> action) {
        eachNode(node -> action.accept(node.key, node.value));
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        eachNode(node -> node.value = Objects.<V>requireNonNull(function.apply(node.key, node.value)));
    }

    private void eachNode(Consumer<HashMap.Node<K, V>> action) {
        int expected = modCount;
        for (HashMap.Node<K, V> node : table) {
            for (; node != null; node = node.next) {
                action.accept(node);
                if (modCount != expected) throw new ConcurrentModificationException();
            }
        }
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean containsKey(Object key) { return find(key) != null; }
    public boolean containsValue(Object value) { return view.containsValue(Objects.requireNonNull(value)); }
    public boolean contains(Object value) { return containsValue(value); }
    public Set<Map.Entry<K, V>> entrySet() { return view.entrySet(); }
    public Enumeration<K> keys() { return this.<K>enumerated(entry -> entry.getKey()); }
    public Enumeration<V> elements() { return this.<V>enumerated(entry -> entry.getValue()); }
    public boolean equals(Object other) { return other == this || view.equals(other); }
    public int hashCode() { return view.hashCode(); }
    public String toString() { return view.toString(); }
    public Set<K> keySet() { return view.keySet(); }
    public Collection<V> values() { return view.values(); }
    public Object clone() {
        throw System.unsupported("Cloning a `Hashtable` is not supported here. Use `new Hashtable<>(other)`.");
    }

    private <T> Enumeration<T> enumerated(Function<Map.Entry<K, V>, T> part) {
        Walk walk = new Walk(false);
        return new Enumeration<T>() {
            public boolean hasMoreElements() { return walk.hasNext(); }
            public T nextElement() { return part.apply(walk.next()); }
        };
    }

    private final class Walk implements Iterator<Map.Entry<K, V>> {
        private final HashMap.Node<K, V>[] chains = table;
        private final boolean noticesChanges;
        private HashMap.Node<K, V> next, last;
        private int index = table.length, expected = modCount;

        Walk(boolean noticesChanges) { this.noticesChanges = noticesChanges; }

        public boolean hasNext() {
            while (next == null && index > 0) next = chains[--index];
            return next != null;
        }

        public Map.Entry<K, V> next() {
            if (noticesChanges && modCount != expected) throw new ConcurrentModificationException();
            if (!hasNext()) throw new NoSuchElementException(size == 0 ? null : "Hashtable Enumerator");
            next = (last = next).next;
            return last;
        }

        public void remove() {
            if (last == null) throw new IllegalStateException("Hashtable Enumerator");
            if (modCount != expected) throw new ConcurrentModificationException();
            Hashtable.this.remove(last.key);
            last = null;
            expected = modCount;
        }
    }
}
