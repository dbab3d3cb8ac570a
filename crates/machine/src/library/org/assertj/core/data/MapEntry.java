package org.assertj.core.data;

import java.util.AbstractMap;

public final class MapEntry<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private MapEntry(K key, V value) { super(key, value); }

    public static <K, V> MapEntry<K, V> entry(K key, V value) { return new MapEntry<K, V>(key, value); }
}
