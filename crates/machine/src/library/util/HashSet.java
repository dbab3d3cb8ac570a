package java.util;

import java.io.Serializable;

public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    /** The items are the keys. Each value is a set only because it must not be null. */
    HashMap<E, Object> map;

    public HashSet() { map = new HashMap<E, Object>(); }

    public HashSet(int capacity) { map = new HashMap<E, Object>(capacity); }

    public HashSet(int capacity, float loadFactor) { map = new HashMap<E, Object>(capacity, loadFactor); }

    public HashSet(Collection<? extends E> source) {
        this((int) Math.ceil(Math.max(source.size(), 12) / 0.75));
        addAll(source);
    }

    public int size() { return map.size(); }

    public boolean contains(Object item) { return map.containsKey(item); }

    public boolean add(E item) { return map.put(item, this) == null; }

    public boolean remove(Object item) { return map.remove(item) != null; }

    public void clear() { map.clear(); }

    public Iterator<E> iterator() { return map.keySet().iterator(); }

    public Object clone() {
        try {
            HashSet<E> copy = (HashSet<E>) super.clone();
            copy.map = (HashMap<E, Object>) map.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            return null;
        }
    }
}
