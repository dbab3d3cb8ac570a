package java.util;

import java.util.function.Consumer;

/** A tree's entries between two bounds, in either direction. A TreeMap is the whole of one. */
class TreeRange<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    final Tree<K, V> tree;
    /** The bounds, in the tree's own order. A missing bound is null. */
    private Bound low, high;
    private boolean isRising = true;

    private static final class Bound {
        final Object key;
        final boolean isInside;

        Bound(Object key, boolean isInside) {
            this.key = key;
            this.isInside = isInside;
        }
    }

    TreeRange(Tree<K, V> tree) { this.tree = tree; }

    private boolean isBeyond(Object key, boolean side, boolean mayTouch) {
        Bound bound = side ? high : low;
        if (bound == null) return false;
        int sign = Sorter.compare(tree.order, key, bound.key);
        return sign == 0 ? !bound.isInside && !mayTouch : sign > 0 == side;
    }

    private boolean covers(Object key, boolean mayTouch) {
        return low == high || !isBeyond(key, false, mayTouch) && !isBeyond(key, true, mayTouch);
    }

    private Tree.Node<K, V> unlessBeyond(Tree.Node<K, V> node, boolean side) {
        return node == null || isBeyond(node.key, side, false) ? null : node;
    }

    private Tree.Node<K, V> end(boolean isLast) {
        boolean side = isLast == isRising;
        Bound bound = side ? high : low;
        if (tree.root == null) return null;
        if (bound == null) return unlessBeyond(tree.root.furthest(side), !side);
        return unlessBeyond(tree.nearest(bound.key, !side, bound.isInside), !side);
    }

    private Tree.Node<K, V> nearest(Object key, boolean isLater, boolean mayEqual) {
        boolean side = isLater == isRising;
        if (isBeyond(key, !side, false)) return end(!isLater);
        return unlessBeyond(tree.nearest(key, side, mayEqual), side);
    }

    private Tree.Node<K, V> find(Object key) {
        return low == high || covers(key, false) ? tree.find(key) : null;
    }

    static <K> K keyOf(Map.Entry<K, ?> entry) { return entry == null ? null : entry.getKey(); }

    private Map.Entry<K, V> poll(Tree.Node<K, V> node) {
        Map.Entry<K, V> entry = snapshot(node);
        if (node != null) tree.remove(node);
        return entry;
    }

    /** A narrower view. Either bound may be null, to keep this one's. */
    private TreeRange<K, V> between(Bound from, Bound to) {
        if (from != null && !covers(from.key, !from.isInside)) {
            throw new IllegalArgumentException("fromKey out of range");
        }
        if (to != null && !covers(to.key, !to.isInside)) {
            throw new IllegalArgumentException("toKey out of range");
        }
        TreeRange<K, V> range = new TreeRange<K, V>(tree);
        Bound newLow = isRising ? from : to, newHigh = isRising ? to : from;
        range.low = newLow != null ? newLow : low;
        range.high = newHigh != null ? newHigh : high;
        range.isRising = isRising;
        Bound least = range.low != null ? range.low : range.high;
        Bound most = range.high != null ? range.high : least;
        if (least != null && Sorter.compare(tree.order, least.key, most.key) > 0 && least != most) {
            throw new IllegalArgumentException("fromKey > toKey");
        }
        return range;
    }

    public int size() {
        if (low == high) return tree.size;
        int size = 0;
        for (Walk walk = new Walk(); walk.hasNext(); walk.next()) size++;
        return size;
    }

    public boolean isEmpty() { return low == high ? tree.size == 0 : end(false) == null; }

    public boolean containsKey(Object key) { return find(key) != null; }

    public V get(Object key) {
        Tree.Node<K, V> node = find(key);
        return node == null ? null : node.value;
    }

    public V put(K key, V value) {
        if (!covers(key, false)) throw new IllegalArgumentException("key out of range");
        return tree.put(key, value);
    }

    public V remove(Object key) {
        Tree.Node<K, V> node = find(key);
        if (node == null) return null;
        V old = node.value;
        tree.remove(node);
        return old;
    }

    public void clear() {
        if (low == high) tree.fill(null, 0);
        else AbstractCollection.removeEach(entrySet(), entry -> true);
    }

    public Comparator<? super K> comparator() {
        return isRising ? tree.order : Collections.reverseOrder(tree.order);
    }

    public K firstKey() { return Bounds.present(end(false)).key; }

    public K lastKey() { return Bounds.present(end(true)).key; }

    public Map.Entry<K, V> firstEntry() { return snapshot(end(false)); }

    public Map.Entry<K, V> lastEntry() { return snapshot(end(true)); }

    public Map.Entry<K, V> pollFirstEntry() { return poll(end(false)); }

    public Map.Entry<K, V> pollLastEntry() { return poll(end(true)); }

    public Map.Entry<K, V> lowerEntry(K key) { return snapshot(nearest(key, false, false)); }

    public Map.Entry<K, V> floorEntry(K key) { return snapshot(nearest(key, false, true)); }

    public Map.Entry<K, V> ceilingEntry(K key) { return snapshot(nearest(key, true, true)); }

    public Map.Entry<K, V> higherEntry(K key) { return snapshot(nearest(key, true, false)); }

    public K lowerKey(K key) { return keyOf(nearest(key, false, false)); }

    public K floorKey(K key) { return keyOf(nearest(key, false, true)); }

    public K ceilingKey(K key) { return keyOf(nearest(key, true, true)); }

    public K higherKey(K key) { return keyOf(nearest(key, true, false)); }

    public NavigableMap<K, V> subMap(K from, boolean hasFrom, K to, boolean hasTo) {
        return between(new Bound(from, hasFrom), new Bound(to, hasTo));
    }

    public NavigableMap<K, V> headMap(K to, boolean hasTo) { return between(null, new Bound(to, hasTo)); }

    public NavigableMap<K, V> tailMap(K from, boolean hasFrom) {
        return between(new Bound(from, hasFrom), null);
    }

    public SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }

    public SortedMap<K, V> headMap(K to) { return headMap(to, false); }

    public SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }

    public NavigableMap<K, V> descendingMap() {
        TreeRange<K, V> range = between(null, null);
        range.isRising = !isRising;
        return range;
    }

    public Set<K> keySet() { return navigableKeySet(); }

    public NavigableSet<K> navigableKeySet() { return new TreeKeys<K>(this); }

    public NavigableSet<K> descendingKeySet() { return new TreeKeys<K>(descendingMap()); }

    public Collection<V> values() {
        return new AbstractMap.Values<V>(this) {
            public void forEach(Consumer<? super V> action) { iterator().forEachRemaining(action); }
        };
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractMap.Entries<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() { return new Walk(); }
        };
    }

    private final class Walk implements Iterator<Map.Entry<K, V>> {
        private Tree.Node<K, V> next = end(false), last;
        private int expected = tree.modCount;

        public boolean hasNext() { return next != null; }

        public Map.Entry<K, V> next() {
            if (next == null) throw new NoSuchElementException();
            if (tree.modCount != expected) throw new ConcurrentModificationException();
            last = next;
            next = next.neighbour(isRising);
            if (low != high) next = unlessBeyond(next, isRising);
            return last;
        }

        public void remove() {
            if (last == null) throw new IllegalStateException();
            if (tree.modCount != expected) throw new ConcurrentModificationException();
            if (isRising && next != null && last.left != null && last.right != null) next = last;
            tree.remove(last);
            last = null;
            expected = tree.modCount;
        }
    }
}
