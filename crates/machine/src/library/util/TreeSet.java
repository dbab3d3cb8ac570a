package java.util;

import java.io.Serializable;

public class TreeSet<E> extends TreeKeys<E> implements NavigableSet<E>, Cloneable, Serializable {
    TreeSet(NavigableMap<E, Object> entries) { super(entries); }

    public TreeSet() { super(new TreeMap<E, Object>()); }

    public TreeSet(Comparator<? super E> order) { super(new TreeMap<E, Object>(order)); }

    public TreeSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public TreeSet(SortedSet<E> source) {
        this(source.comparator());
        addAll(source);
    }

    public boolean add(E item) { return entries.put(item, this) == null; }

    public boolean remove(Object item) { return entries.remove(item) != null; }

    public boolean addAll(Collection<? extends E> source) {
        if (!(source instanceof TreeSet<? extends E> set) || !isEmpty()) return super.addAll(source);
        entries.putAll(set.entries);
        return !isEmpty();
    }

    public Object clone() {
        if (getClass() != TreeSet.class) throw System.unsupported("We cannot clone a TreeSet subclass.");
        return new TreeSet<E>(this);
    }
}
