package java.util;

import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** Chains in a table that grows when a JDK's does, so that the order of iteration is the same. */
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    private static final int LONGEST_CHAIN = 8;
    private static final int SMALLEST_WITH_TREES = 64;

    private final float loadFactor;
    private Node<K, V>[] table;
    /** The size past which the table grows. Before there is a table, its first length, or 0 for the default. */
    private int limit;
    private int size;
    private int modCount;
    /** For each chain, the tree that decides its order, if it has grown long. Null until one has. */
    private ChainTree[] trees;
    /** In a LinkedHashMap, the sentinel of the circular list that gives the order of iteration. */
    Node<K, V> ring;
    boolean isByAccess;

    static final class Node<K, V> extends AbstractMap.Pair<K, V> {
        int hash;
        Node<K, V> next, before, after;

        void unlink() {
            before.after = after;
            after.before = before;
        }

        void linkBefore(Node<K, V> other) {
            after = other;
            before = other.before;
            other.before = before.after = this;
        }
    }

    public HashMap() { loadFactor = 0.75f; }

    public HashMap(int capacity) { this(capacity, 0.75f); }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        limit = lengthFor(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> source) {
        this();
        copy(source);
    }

    private static int lengthFor(int capacity) {
        int length = 1;
        while (length < capacity && length < 1 << 30) length *= 2;
        return length;
    }

    private static int hash(Object key) {
        int hash = key == null ? 0 : key.hashCode();
        return hash ^ hash >>> 16;
    }

    private Node<K, V> find(Object key) {
        if (table == null) return null;
        int hash = key == null ? 0 : key.hashCode();
        hash ^= hash >>> 16;
        for (Node<K, V> node = table[hash & table.length - 1]; node != null; node = node.next) {
            if (node.hash == hash && (node.key == key || key != null && key.equals(node.key))) return node;
        }
        return null;
    }

    private void grow() {
        Node<K, V>[] old = table;
        int length = old != null ? 2 * old.length : limit > 0 ? limit : 16;
        table = (Node<K, V>[]) new Node[length];
        limit = old != null && length > 16 && limit > 0 ? 2 * limit : (int) (length * loadFactor);
        if (old == null) return;
        spread(old, table, size, false);
        if (trees != null) trees = ChainTree.split(trees, table);
    }

    /** Moves the nodes to an empty table, in a `HashMap`'s order or else a `Hashtable`'s. */
    static native void spread(Node<?, ?>[] old, Node<?, ?>[] table, int size, boolean isOdd);

    private void relieveChain(int index) {
        if (table.length < SMALLEST_WITH_TREES) {
            grow();
        } else if (ring == null) {
            if (trees == null) trees = new ChainTree[table.length];
            trees[index] = new ChainTree(table, index);
        }
    }

    private Node<K, V> newNode(int hash, K key, V value) {
        Node<K, V> node = new Node<K, V>();
        node.hash = hash;
        node.key = key;
        node.value = value;
        if (ring != null) node.linkBefore(ring);
        size++;
        modCount++;
        return node;
    }

    /** Returns the key's node if it has one, and otherwise adds one at the end of its chain. */
    private Node<K, V> findOrAdd(K key, V value) {
        int hash = key == null ? 0 : key.hashCode();
        hash ^= hash >>> 16;
        if (table == null) grow();
        int index = hash & table.length - 1, length = 0;
        Node<K, V> last = null;
        for (Node<K, V> node = table[index]; node != null; node = node.next) {
            if (node.hash == hash && (node.key == key || key != null && key.equals(node.key))) {
                if (isByAccess) touch(node);
                return node;
            }
            last = node;
            length++;
        }
        if (trees != null && trees[index] != null) {
            trees[index].add(newNode(hash, key, value));
        } else if (last == null) {
            table[index] = newNode(hash, key, value);
        } else {
            last.next = newNode(hash, key, value);
            if (length >= LONGEST_CHAIN) relieveChain(index);
        }
        if (size > limit) grow();
        if (ring != null) ((LinkedHashMap<K, V>) this).evict();
        return null;
    }

    /** The methods that compute a value grow the table before they look, not after they add. */
    private Node<K, V> findToCompute(K key, Object function) {
        if (function == null) throw new NullPointerException();
        if (table == null || size > limit) grow();
        return find(key);
    }

    /** Keeps a computed value. Its node, if new, goes at the front of its chain. */
    private V settle(Node<K, V> node, K key, int expected, V value) {
        if (modCount != expected) throw new ConcurrentModificationException();
        if (node != null) {
            if (value == null) cut(node);
            else if (isByAccess) touch(node);
            if (value != null) node.value = value;
        } else if (value != null) {
            node = newNode(hash(key), key, value);
            int index = node.hash & table.length - 1, length = 0;
            if (trees != null && trees[index] != null) {
                trees[index].add(node);
            } else {
                node.next = table[index];
                for (table[index] = node; node != null; node = node.next) length++;
                if (length >= LONGEST_CHAIN) relieveChain(index);
            }
            if (ring != null) ((LinkedHashMap<K, V>) this).evict();
        }
        return value;
    }

    private void touch(Node<K, V> node) {
        if (node.after == ring) return;
        node.unlink();
        node.linkBefore(ring);
        modCount++;
    }

    /** Removes a node, if there is one, and returns it. */
    private Node<K, V> cut(Node<K, V> node) { return cut(node, true); }

    private Node<K, V> cut(Node<K, V> node, boolean mayReorder) {
        if (node == null) return null;
        int index = node.hash & table.length - 1;
        Node<K, V> previous = table[index];
        if (previous == node) {
            table[index] = node.next;
        } else {
            while (previous.next != node) previous = previous.next;
            previous.next = node.next;
        }
        if (trees != null && trees[index] != null && !trees[index].remove(node, mayReorder)) trees[index] = null;
        if (ring != null) node.unlink();
        size--;
        modCount++;
        return node;
    }

    private void copy(Map<? extends K, ? extends V> source) {
        int count = source.size();
        if (count == 0) return;
        if (table == null) limit = Math.max(limit, lengthFor((int) Math.ceil(count / (double) loadFactor)));
        while (table != null && count > limit) grow();
        for (Map.Entry<? extends K, ? extends V> entry : source.entrySet()) {
            Node<K, V> node = findOrAdd(entry.getKey(), entry.getValue());
            if (node != null) node.value = entry.getValue();
        }
    }

    public int size() { return size; }

    public boolean isEmpty() { return size == 0; }

    public boolean containsKey(Object key) { return find(key) != null; }

    public boolean containsValue(Object value) {
        for (int i = 0; table != null && i < table.length; i++) {
            for (Node<K, V> node = table[i]; node != null; node = node.next) {
                if (Objects.equals(value, node.value)) return true;
            }
        }
        return false;
    }

    public V get(Object key) {
        Node<K, V> node = find(key);
        if (node == null) return null;
        if (isByAccess) touch(node);
        return node.value;
    }

    public V getOrDefault(Object key, V fallback) {
        Node<K, V> node = find(key);
        if (node == null) return fallback;
        if (isByAccess) touch(node);
        return node.value;
    }

    public V put(K key, V value) {
        Node<K, V> node = findOrAdd(key, value);
        if (node == null) return null;
        V old = node.value;
        node.value = value;
        return old;
    }

    public V putIfAbsent(K key, V value) {
        Node<K, V> node = findOrAdd(key, value);
        return node == null ? null : node.value == null ? node.setValue(value) : node.value;
    }

    public void putAll(Map<? extends K, ? extends V> source) { copy(source); }

    public V remove(Object key) {
        Node<K, V> node = cut(find(key));
        return node == null ? null : node.value;
    }

    public boolean remove(Object key, Object value) {
        Node<K, V> node = find(key);
        return node != null && Objects.equals(value, node.value) && cut(node) != null;
    }

    public boolean replace(K key, V old, V value) {
        Node<K, V> node = find(key);
        boolean matches = node != null && Objects.equals(node.value, old);
        if (matches) findOrAdd(key, value).value = value;
        return matches;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Node<K, V> node = findToCompute(key, function);
        int expected = modCount;
        V value = node != null && node.value != null ? node.value : function.apply(key);
        return settle(value == null ? null : node, key, expected, value);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        Node<K, V> node = find(key);
        if (node == null || node.value == null) return null;
        return settle(node, key, modCount, function.apply(key, node.value));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Node<K, V> node = findToCompute(key, function);
        return settle(node, key, modCount, function.apply(key, node == null ? null : node.value));
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        if (value == null) throw new NullPointerException();
        Node<K, V> node = findToCompute(key, function);
        boolean isNew = node == null || node.value == null;
        return settle(node, key, modCount, isNew ? value : function.apply(node.value, value));
    }

    public void clear() {
        for (int i = 0; table != null && i < table.length; i++) table[i] = null;
        if (ring != null) ring.before = ring.after = ring;
        size = 0;
        trees = null;
        modCount++;
    }

    public Set<K> keySet() {
        return new AbstractMap.Keys<K>(this) {
            public Iterator<K> iterator() { return new Walk<K>(Walk.KEYS); }
        };
    }

    public Collection<V> values() {
        return new AbstractMap.Values<V>(this) {
            public Iterator<V> iterator() { return new Walk<V>(Walk.VALUES); }
        };
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractMap.Entries<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() { return new Walk<Map.Entry<K, V>>(Walk.ENTRIES); }

            /** Follows the nodes even if the map changes meanwhile, and reports the change only at the end. */
            public void forEach(Consumer<? super Map.Entry<K, V>> action) {
                Objects.requireNonNull(action);
                Walk<Object> walk = new Walk<Object>(Walk.ENTRIES);
                for (Node<K, V> node = walk.next; node != null; node = walk.after(node)) action.accept(node);
                if (modCount != walk.expected) throw new ConcurrentModificationException();
            }
        };
    }

    public Object clone() {
        try {
            HashMap<K, V> copy = (HashMap<K, V>) super.clone();
            copy.table = null;
            copy.limit = 0;
            if (ring != null) copy.ring = new Node<K, V>();
            copy.clear();
            copy.copy(this);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            return null;
        }
    }

    private final class Walk<T> implements Iterator<T> {
        static final int KEYS = 0, VALUES = 1, ENTRIES = 2;

        private final int part;
        private final Node<K, V>[] chains = table;
        private Node<K, V> next, last;
        private int index, expected = modCount;

        Walk(int part) {
            this.part = part;
            if (size > 0) next = after(ring);
        }

        Node<K, V> after(Node<K, V> node) {
            if (ring != null) return node.after == ring ? null : node.after;
            if (node != null) node = node.next;
            while (node == null && index < chains.length) node = chains[index++];
            return node;
        }

        public boolean hasNext() { return next != null; }

        public T next() {
            if (modCount != expected) throw new ConcurrentModificationException();
            if (next == null) throw new NoSuchElementException();
            next = after(last = next);
            return (T) (part == KEYS ? last.key : part == VALUES ? last.value : last);
        }

        public void remove() {
            if (last == null) throw new IllegalStateException();
            if (modCount != expected) throw new ConcurrentModificationException();
            cut(last, false);
            last = null;
            expected = modCount;
        }
    }
}
