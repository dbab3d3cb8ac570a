package java.util;

import java.io.Serializable;
import java.util.function.Consumer;

public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    protected Object[] elementData;
    protected int elementCount;
    protected int capacityIncrement;

    public Vector() { this(10); }

    public Vector(int capacity) { this(capacity, 0); }

    public Vector(int capacity, int increment) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elementData = new Object[capacity];
        capacityIncrement = increment;
    }

    public Vector(Collection<? extends E> source) {
        this(source.size());
        insert(0, source.toArray());
    }

    private void reserve(int capacity) {
        int length = elementData.length;
        if (capacity <= length) return;
        length += capacityIncrement > 0 ? capacityIncrement : length;
        elementData = Arrays.copyOf(elementData, Math.max(length, capacity));
    }

    private boolean insert(int index, Object[] items) {
        reserve(elementCount + items.length);
        System.arraycopy(elementData, index, elementData, index + items.length, elementCount - index);
        System.arraycopy(items, 0, elementData, index, items.length);
        elementCount += items.length;
        modCount++;
        return items.length > 0;
    }

    /** The methods with "element" in their names have their own messages for a bad index. */
    private int element(int index) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index + " >= " + elementCount);
        return index;
    }

    private E item(int index) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index);
        return (E) elementData[index];
    }

    public int size() { return elementCount; }

    public boolean isEmpty() { return elementCount == 0; }

    public int capacity() { return elementData.length; }

    public void ensureCapacity(int capacity) {
        if (capacity > 0) modCount++;
        reserve(capacity);
    }

    public void trimToSize() {
        elementData = Arrays.copyOf(elementData, elementCount);
        modCount++;
    }

    public E get(int index) { return item(index); }

    public E elementAt(int index) { return item(element(index)); }

    public E firstElement() { return item(Bounds.first(this)); }

    public E lastElement() { return item(Bounds.last(this)); }

    public E set(int index, E item) {
        E old = item(index);
        elementData[index] = item;
        return old;
    }

    public void setElementAt(E item, int index) { elementData[element(index)] = item; }

    public boolean add(E item) {
        addElement(item);
        return true;
    }

    public void addElement(E item) {
        if (elementCount == elementData.length) reserve(elementCount + 1);
        elementData[elementCount++] = item;
        modCount++;
    }

    public void add(int index, E item) { insertElementAt(item, index); }

    public void insertElementAt(E item, int index) {
        if (index > elementCount) throw new ArrayIndexOutOfBoundsException(index + " > " + elementCount);
        insert(index, new Object[] {item});
    }

    public boolean addAll(Collection<? extends E> source) { return insert(elementCount, source.toArray()); }

    public boolean addAll(int index, Collection<? extends E> source) {
        if (index < 0 || index > elementCount) throw new ArrayIndexOutOfBoundsException(index);
        return insert(index, source.toArray());
    }

    public E remove(int index) {
        modCount++;
        E old = item(index);
        removeRange(index, index + 1);
        return old;
    }

    public void removeElementAt(int index) {
        if (element(index) < 0) throw new ArrayIndexOutOfBoundsException(index);
        removeRange(index, index + 1);
    }

    public boolean remove(Object item) { return removeElement(item); }

    public boolean removeElement(Object item) {
        modCount++;
        return removeNext(iterator(), item);
    }

    public void removeAllElements() { removeRange(0, elementCount); }

    protected void removeRange(int from, int to) {
        if (to != elementCount) System.arraycopy(elementData, to, elementData, from, elementCount - to);
        while (from++ < to) elementData[--elementCount] = null;
        modCount++;
    }

    public void forEach(Consumer<? super E> action) {
        int expected = modCount;
        super.forEach(action);
        expect(this, expected);
    }

    public void sort(Comparator<? super E> order) {
        Sorter.sort(elementData, 0, elementCount, order);
        modCount++;
    }

    public ListIterator<E> listIterator(int index) {
        if (index < 0 || index > elementCount) throw new IndexOutOfBoundsException("Index: " + index);
        return super.listIterator(index);
    }

    public Enumeration<E> elements() {
        return new Enumeration<E>() {
            private int next;

            public boolean hasMoreElements() { return next < elementCount; }

            public E nextElement() {
                if (next >= elementCount) throw new NoSuchElementException("Vector Enumeration");
                return item(next++);
            }
        };
    }

    public Object clone() {
        try {
            Vector<E> copy = (Vector<E>) super.clone();
            copy.trimToSize();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            return null;
        }
    }
}
