package java.util;

import java.io.Serializable;

public class LinkedHashSet<E> extends HashSet<E> implements SequencedSet<E>, Cloneable, Serializable {
    public LinkedHashSet() { this(16); }

    public LinkedHashSet(int capacity) { this(capacity, 0.75f); }

    public LinkedHashSet(int capacity, float loadFactor) {
        map = new LinkedHashMap<E, Object>(capacity, loadFactor);
    }

    public LinkedHashSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public void addFirst(E item) {
        addLast(item);
        HashMap.Node<E, Object> node = map.ring.before;
        node.unlink();
        node.linkBefore(map.ring.after);
    }

    public void addLast(E item) {
        map.remove(item);
        map.put(item, this);
    }
}
