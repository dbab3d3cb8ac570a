package java.util;

public interface SequencedMap<K, V> extends Map<K, V> {
    private Map.Entry<K, V> end(boolean isLast, boolean removes) {
        return isEmpty() ? null : AbstractMap.snapshot(Bounds.end(entrySet(), isLast, removes));
    }

    default Map.Entry<K, V> firstEntry() { return end(false, false); }

    default Map.Entry<K, V> lastEntry() { return end(true, false); }

    default Map.Entry<K, V> pollFirstEntry() { return end(false, true); }

    default Map.Entry<K, V> pollLastEntry() { return end(true, true); }
}
