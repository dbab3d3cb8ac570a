package java.util;

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    public boolean equals(Object other) {
        try {
            return other == this || other instanceof Set<?> set && set.size() == size() && containsAll(set);
        } catch (ClassCastException | NullPointerException incomparable) {
            return false;
        }
    }

    public int hashCode() {
        int hash = 0;
        for (E item : this) hash += Objects.hashCode(item);
        return hash;
    }

    public boolean removeAll(Collection<?> items) {
        if (size() <= Objects.requireNonNull(items).size()) return super.removeAll(items);
        boolean hasChanged = false;
        for (Object item : items) hasChanged |= remove(item);
        return hasChanged;
    }
}
