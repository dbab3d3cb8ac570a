package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A binary heap. Its layout decides the order of iteration. */
public class PriorityQueue<E> extends AbstractCollection<E> implements Queue<E>, Serializable {
    private final Comparator<? super E> order;
    private Object[] heap;
    private int size, modCount;

    public PriorityQueue() { this(11, null); }

    public PriorityQueue(int capacity) { this(capacity, null); }

    public PriorityQueue(Comparator<? super E> order) { this(11, order); }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) throw new IllegalArgumentException();
        this.order = order;
        heap = new Object[capacity];
    }

    public PriorityQueue(Collection<? extends E> source) {
        if (source instanceof SortedSet<?> set) order = (Comparator<? super E>) set.comparator();
        else if (source instanceof PriorityQueue<?> queue) order = (Comparator<? super E>) queue.order;
        else order = null;
        rebuild(source.toArray());
    }

    public PriorityQueue(PriorityQueue<? extends E> source) { this((Collection<? extends E>) source); }

    public PriorityQueue(SortedSet<? extends E> source) { this((Collection<? extends E>) source); }

    private void rebuild(Object[] items) {
        for (Object item : items) Objects.requireNonNull(item);
        size = items.length;
        heap = new Object[size + 1];
        System.arraycopy(items, 0, heap, 0, size);
        for (int i = size / 2 - 1; i >= 0; i--) sink(i, heap[i]);
        modCount++;
    }

    private void rise(int index, Object item) {
        if (order == null) item = (Comparable<?>) item;
        for (int parent; index > 0; index = parent) {
            parent = (index - 1) / 2;
            if (Sorter.compare(order, item, heap[parent]) >= 0) break;
            heap[index] = heap[parent];
        }
        heap[index] = item;
    }

    private void sink(int index, Object item) {
        for (int child; (child = 2 * index + 1) < size; index = child) {
            if (child + 1 < size && Sorter.compare(order, heap[child], heap[child + 1]) > 0) child++;
            if (Sorter.compare(order, item, heap[child]) <= 0) break;
            heap[index] = heap[child];
        }
        heap[index] = item;
    }

    /** Fills a slot with the last item, and returns that item if it moved up to an earlier slot. */
    private Object vacate(int index) {
        modCount++;
        Object last = heap[--size];
        heap[size] = null;
        if (index == size) return null;
        sink(index, last);
        if (heap[index] != last) return null;
        rise(index, last);
        return heap[index] == last ? null : last;
    }

    public int size() { return size; }

    public Comparator<? super E> comparator() { return order; }

    public boolean add(E item) { return offer(item); }

    public boolean offer(E item) {
        if (item == null) throw new NullPointerException();
        modCount++;
        if (size == heap.length) heap = Arrays.copyOf(heap, 2 * size);
        rise(size, item);
        size++;
        return true;
    }

    public boolean addAll(Collection<? extends E> source) {
        if (source == this) throw new IllegalArgumentException();
        return super.addAll(source);
    }

    public E peek() { return (E) heap[0]; }

    public E element() { return Bounds.present(peek()); }

    public E poll() {
        Object first = heap[0];
        if (first != null) vacate(0);
        return (E) first;
    }

    public E remove() { return Bounds.present(poll()); }

    public boolean removeIf(Predicate<? super E> test) {
        Object[] kept = survivors(this, test);
        if (kept.length == size) return false;
        rebuild(kept);
        return true;
    }

    public void clear() {
        while (size > 0) heap[--size] = null;
        modCount++;
    }

    public void forEach(Consumer<? super E> action) {
        int expected = modCount;
        Object[] items = heap;
        for (int i = 0, count = size; i < count; i++) action.accept((E) items[i]);
        if (modCount != expected) throw new ConcurrentModificationException();
    }

    public Iterator<E> iterator() { return new Walk(); }

    private final class Walk implements Iterator<E> {
        /** Items that a removal moved behind the cursor. They come last. */
        private final ArrayList<Object> missed = new ArrayList<Object>();
        private int next, expected = modCount;
        private Object last;
        private boolean wasMissed;

        public boolean hasNext() { return next < size || !missed.isEmpty(); }

        public E next() {
            if (modCount != expected) throw new ConcurrentModificationException();
            wasMissed = next >= size;
            last = wasMissed ? missed.removeFirst() : heap[next++];
            return (E) last;
        }

        public void remove() {
            if (modCount != expected) throw new ConcurrentModificationException();
            if (last == null) throw new IllegalStateException();
            if (wasMissed) {
                int index = 0;
                while (heap[index] != last) index++;
                vacate(index);
            } else {
                Object risen = vacate(next - 1);
                if (risen == null) next--;
                else missed.add(risen);
            }
            last = null;
            expected = modCount;
        }
    }
}
