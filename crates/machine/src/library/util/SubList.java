package java.util;

/** A view of a range of a list. It fails once the list has been changed other than through the view. */
final class SubList<E> extends AbstractList<E> {
    private final AbstractList<E> parent, root;
    private final int offset;
    private int size;

    SubList(AbstractList<E> parent, int from, int to) {
        this.parent = parent;
        root = parent instanceof SubList<E> outer ? outer.root : parent;
        offset = from;
        size = to - from;
        modCount = parent.modCount;
    }

    public int size() {
        expect(root, modCount);
        return size;
    }

    private int inParent(int index) {
        expect(root, modCount);
        return offset + index;
    }

    private void resize(int change) {
        size += change;
        modCount = root.modCount;
    }

    public E get(int index) { return parent.get(inParent(Bounds.item(index, size))); }

    public E set(int index, E item) { return parent.set(inParent(Bounds.item(index, size)), item); }

    public void add(int index, E item) {
        parent.add(inParent(Bounds.position(index, size)), item);
        resize(1);
    }

    public boolean addAll(Collection<? extends E> items) { return addAll(size, items); }

    public boolean addAll(int index, Collection<? extends E> items) {
        Bounds.position(index, size);
        int count = items.size();
        if (count == 0) return false;
        parent.addAll(inParent(index), items);
        resize(count);
        return true;
    }

    public E remove(int index) {
        E item = parent.remove(inParent(Bounds.item(index, size)));
        resize(-1);
        return item;
    }

    protected void removeRange(int from, int to) {
        parent.removeRange(inParent(from), inParent(to));
        resize(from - to);
    }
}
