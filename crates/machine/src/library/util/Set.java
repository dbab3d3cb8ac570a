package java.util;

public interface Set<E> extends Collection<E> {
    static <E> Set<E> copyOf(Collection<? extends E> items) {
        return Frozen.set(new HashSet<E>(items).toArray());
    }

    static <E> Set<E> of() { return Frozen.set(); }

    static <E> Set<E> of(E a) { return Frozen.set(new Object[] {a}); }

    static <E> Set<E> of(E a, E b) { return Frozen.set(a, b); }

    static <E> Set<E> of(E a, E b, E c) { return Frozen.set(a, b, c); }

    static <E> Set<E> of(E a, E b, E c, E d) { return Frozen.set(a, b, c, d); }

    static <E> Set<E> of(E a, E b, E c, E d, E e) { return Frozen.set(a, b, c, d, e); }

    static <E> Set<E> of(E a, E b, E c, E d, E e, E f) { return Frozen.set(a, b, c, d, e, f); }

    static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g) { return Frozen.set(a, b, c, d, e, f, g); }

    static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h) {
        return Frozen.set(a, b, c, d, e, f, g, h);
    }

    static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i) {
        return Frozen.set(a, b, c, d, e, f, g, h, i);
    }

    static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i, E j) {
        return Frozen.set(a, b, c, d, e, f, g, h, i, j);
    }

    static <E> Set<E> of(E... items) { return Frozen.set((Object[]) items); }
}
