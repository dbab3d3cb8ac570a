package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

public class TreeMap<K, V> extends TreeRange<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    public TreeMap() { super(new Tree<K, V>(null)); }

    public TreeMap(Comparator<? super K> order) { super(new Tree<K, V>(order)); }

    public TreeMap(Map<? extends K, ? extends V> source) {
        this();
        putAll(source);
    }

    public TreeMap(SortedMap<K, ? extends V> source) {
        this(source.comparator());
        putAll(source);
    }

    public void putAll(Map<? extends K, ? extends V> source) {
        boolean isInOrder = source instanceof SortedMap<?, ?> sorted && sorted.comparator() == tree.order;
        if (isInOrder && tree.size == 0) tree.fill(source.entrySet().iterator(), source.size());
        else super.putAll(source);
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        int expected = tree.modCount;
        super.forEach(action);
        if (tree.modCount != expected) throw new ConcurrentModificationException();
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        return super.computeIfAbsent(key, same -> unchanged(tree.modCount, function.apply(key)));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        return super.compute(key, (same, old) -> unchanged(tree.modCount, function.apply(key, old)));
    }

    private V unchanged(int expected, V value) {
        if (tree.modCount != expected) throw new ConcurrentModificationException();
        return value;
    }

    public Object clone() {
        if (getClass() != TreeMap.class) throw System.unsupported("We cannot clone a TreeMap subclass.");
        return new TreeMap<K, V>(this);
    }
}
