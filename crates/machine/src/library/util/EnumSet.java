package java.util;

import java.io.Serializable;

public abstract sealed class EnumSet<E extends Enum<E>>
        extends AbstractSet<E> implements Cloneable, Serializable permits EnumSet.OfKeys {
    static final class OfKeys<E extends Enum<E>> extends EnumSet<E> {
        OfKeys(Class<E> type) { super(type); }
    }

    private final EnumMap<E, Object> members;

    private EnumSet(Class<E> type) { members = new EnumMap<E, Object>(type); }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) { return new OfKeys<E>(type); }
    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        return EnumSet.<E>complementOf(EnumSet.<E>noneOf(type));
    }
    public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> source) { return source.clone(); }
    public static <E extends Enum<E>> EnumSet<E> of(E a) {
        return EnumSet.<E>noneOf(a.getDeclaringClass()).with(List.<E>of(a));
    }
    public static <E extends Enum<E>> EnumSet<E> of(E a, E b) { return EnumSet.<E>of(a).with(List.<E>of(b)); }
    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c) { return EnumSet.<E>of(a).with(List.<E>of(b, c)); }
    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c, E d) {
        return EnumSet.<E>of(a).with(List.<E>of(b, c, d));
    }
    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c, E d, E e) {
        return EnumSet.<E>of(a).with(List.<E>of(b, c, d, e));
    }
    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        return EnumSet.<E>of(first).with(Arrays.<E>asList(rest));
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> source) {
        if (source instanceof EnumSet<E> set) return set.clone();
        if (source.isEmpty()) throw new IllegalArgumentException("Collection is empty");
        return EnumSet.<E>of(source.iterator().next()).with(source);
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> source) {
        EnumSet<E> others = EnumSet.<E>noneOf(source.members.type).with(Arrays.<E>asList(source.members.keys));
        others.removeAll(source);
        return others;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E first, E last) {
        if (first.compareTo(last) > 0) throw new IllegalArgumentException(first + " > " + last);
        EnumSet<E> set = EnumSet.<E>of(first);
        return set.with(Arrays.<E>asList(set.members.keys).subList(first.ordinal(), last.ordinal() + 1));
    }

    private EnumSet<E> with(Collection<E> more) {
        addAll(more);
        return this;
    }

    public int size() { return members.size(); }
    public boolean contains(Object item) { return members.containsKey(item); }
    public boolean add(E item) { return members.put(item, this) == null; }
    public boolean remove(Object item) { return members.remove(item) != null; }
    public EnumSet<E> clone() { return EnumSet.<E>noneOf(members.type).with(this); }

    /** As on a JDK, it goes through the items that the set had at the start. */
    public Iterator<E> iterator() {
        Iterator<E> items = new ArrayList<E>(members.keySet()).iterator();
        return new Iterator<E>() {
            private E last;

            public boolean hasNext() { return items.hasNext(); }
            public E next() { return last = items.next(); }

            public void remove() {
                items.remove();
                members.remove(last);
            }
        };
    }
}
