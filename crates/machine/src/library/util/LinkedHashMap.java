package java.util;

/** HashMap maintains the linked order, once its ring of nodes is set. */
public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
    public LinkedHashMap() { this(16); }

    public LinkedHashMap(int capacity) { this(capacity, 0.75f); }

    public LinkedHashMap(int capacity, float loadFactor) { this(capacity, loadFactor, false); }

    public LinkedHashMap(int capacity, float loadFactor, boolean isByAccess) {
        super(capacity, loadFactor);
        this.isByAccess = isByAccess;
        ring = new HashMap.Node<K, V>();
        ring.before = ring.after = ring;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> source) {
        this();
        super.putAll(source);
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }

    final void evict() {
        if (removeEldestEntry(ring.after)) super.remove(ring.after.key);
    }

    public Map.Entry<K, V> lastEntry() { return isEmpty() ? null : snapshot(ring.before); }
}
