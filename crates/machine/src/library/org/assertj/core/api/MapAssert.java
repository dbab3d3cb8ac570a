package org.assertj.core.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import org.assertj.core.data.MapEntry;

public class MapAssert<K, V> extends AbstractSizedAssert<MapAssert<K, V>, Map<K, V>> {
    MapAssert(Map<K, V> actual) { super(actual); }

    int count() { return present().size(); }

    public MapAssert<K, V> containsKey(K key) { return check(present().containsKey(key), "to contain the key", key); }
    public MapAssert<K, V> doesNotContainKey(K key) {
        return check(!present().containsKey(key), "not to contain the key", key);
    }
    public MapAssert<K, V> containsValue(V value) {
        return check(present().containsValue(value), "to contain the value", value);
    }
    public MapAssert<K, V> doesNotContainValue(V value) {
        return check(!present().containsValue(value), "not to contain the value", value);
    }
    public MapAssert<K, V> containsEntry(K key, V value) {
        return check(has(key, value), "to contain", MapEntry.entry(key, value));
    }
    public MapAssert<K, V> doesNotContainEntry(K key, V value) {
        return check(!has(key, value), "not to contain", MapEntry.entry(key, value));
    }
    public MapAssert<K, V> contains(Map.Entry<? extends K, ? extends V>... entries) {
        return containsAll(Arrays.asList(entries));
    }
    public MapAssert<K, V> containsAllEntriesOf(Map<? extends K, ? extends V> other) {
        return containsAll(other.entrySet());
    }
    public MapAssert<K, V> containsOnly(Map.Entry<? extends K, ? extends V>... entries) {
        return contains(entries).hasSize(entries.length);
    }
    public MapAssert<K, V> containsExactlyInAnyOrderEntriesOf(Map<? extends K, ? extends V> other) {
        return containsAllEntriesOf(other).hasSize(other.size());
    }
    public MapAssert<K, V> containsExactlyEntriesOf(Map<? extends K, ? extends V> other) {
        return containsInOrder(other.entrySet());
    }
    public MapAssert<K, V> containsExactly(Map.Entry<? extends K, ? extends V>... entries) {
        return containsInOrder(Arrays.asList(entries));
    }

    public MapAssert<K, V> containsKeys(K... keys) {
        for (K key : keys) containsKey(key);
        return this;
    }

    public MapAssert<K, V> containsOnlyKeys(K... keys) {
        derived(new ListAssert<K>(present().keySet())).containsOnly(keys);
        return this;
    }

    private boolean has(Object key, Object value) {
        return present().containsKey(key) && Objects.deepEquals(actual.get(key), value);
    }

    private MapAssert<K, V> containsAll(Collection<? extends Map.Entry<?, ?>> entries) {
        present();
        for (Map.Entry<?, ?> entry : entries) check(has(entry.getKey(), entry.getValue()), "to contain", entry);
        return this;
    }

    private MapAssert<K, V> containsInOrder(Collection<? extends Map.Entry<?, ?>> entries) {
        ArrayList<Object> keys = new ArrayList<Object>();
        for (Map.Entry<?, ?> entry : entries) keys.add(entry.getKey());
        return containsAll(entries).check(
                keys.equals(new ArrayList<Object>(actual.keySet())), "to contain exactly, in the same order", entries);
    }
}
