package java.util;

import java.util.function.Consumer;

/** A sorted map's keys. A TreeSet is one that can be added to. */
class TreeKeys<E> extends AbstractMap.Keys<E> implements NavigableSet<E> {
    final NavigableMap<E, Object> entries;

    TreeKeys(NavigableMap<E, ?> entries) {
        super(entries);
        this.entries = (NavigableMap<E, Object>) entries;
    }

    private NavigableSet<E> view(NavigableMap<E, Object> range) {
        return this instanceof TreeSet ? new TreeSet<E>(range) : new TreeKeys<E>(range);
    }

    public void forEach(Consumer<? super E> action) { iterator().forEachRemaining(action); }

    public Comparator<? super E> comparator() { return entries.comparator(); }

    public E first() { return entries.firstKey(); }

    public E last() { return entries.lastKey(); }

    public E lower(E item) { return entries.lowerKey(item); }

    public E floor(E item) { return entries.floorKey(item); }

    public E ceiling(E item) { return entries.ceilingKey(item); }

    public E higher(E item) { return entries.higherKey(item); }

    public E pollFirst() { return TreeRange.keyOf(entries.pollFirstEntry()); }

    public E pollLast() { return TreeRange.keyOf(entries.pollLastEntry()); }

    public NavigableSet<E> descendingSet() { return view(entries.descendingMap()); }

    public Iterator<E> descendingIterator() { return descendingSet().iterator(); }

    public NavigableSet<E> subSet(E from, boolean hasFrom, E to, boolean hasTo) {
        return view(entries.subMap(from, hasFrom, to, hasTo));
    }

    public NavigableSet<E> headSet(E to, boolean hasTo) { return view(entries.headMap(to, hasTo)); }

    public NavigableSet<E> tailSet(E from, boolean hasFrom) { return view(entries.tailMap(from, hasFrom)); }

    public SortedSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }

    public SortedSet<E> headSet(E to) { return headSet(to, false); }

    public SortedSet<E> tailSet(E from) { return tailSet(from, true); }
}
