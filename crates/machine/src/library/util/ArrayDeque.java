package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A ring with at least one free slot. An iterator notices a change only when it meets a free slot, so the
 * ring grows and shifts by the same amounts as a JDK's.
 */
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    private Object[] ring;
    private int head, size;

    public ArrayDeque() { this(16); }

    public ArrayDeque(int capacity) { ring = new Object[Math.max(capacity, 0) + 1]; }

    public ArrayDeque(Collection<? extends E> source) {
        this(source.size());
        for (E item : source) addLast(item);
    }

    private int slot(int index) { return (head + index + ring.length) % ring.length; }

    private void grow(int least) {
        Object[] old = ring;
        int extra = Math.max(least, old.length < 64 ? old.length + 2 : old.length / 2);
        ring = new Object[old.length + extra];
        int gap = head + size >= old.length ? head : old.length;
        System.arraycopy(old, 0, ring, 0, gap);
        System.arraycopy(old, gap, ring, gap + extra, old.length - gap);
        if (gap == head) head += extra;
    }

    /** Removes a slot by shifting from the nearer end, and returns whether that was the back. */
    private boolean close(int slot) {
        int index = (slot - head + ring.length) % ring.length;
        boolean isBack = index >= size - 1 - index;
        if (isBack) {
            for (; index < size - 1; index++) ring[slot(index)] = ring[slot(index + 1)];
            ring[slot(size - 1)] = null;
        } else {
            for (; index > 0; index--) ring[slot(index)] = ring[slot(index - 1)];
            ring[head] = null;
            head = slot(1);
        }
        size--;
        return isBack;
    }

    public int size() { return size; }

    public boolean isEmpty() { return size == 0; }

    public void addFirst(E item) {
        if (item == null) throw new NullPointerException();
        head = (head == 0 ? ring.length : head) - 1;
        ring[head] = item;
        if (++size == ring.length) grow(1);
    }

    public void addLast(E item) {
        if (item == null) throw new NullPointerException();
        ring[(head + size) % ring.length] = item;
        if (++size == ring.length) grow(1);
    }

    public E pollFirst() {
        if (size == 0) return null;
        Object item = ring[head];
        ring[head] = null;
        if (++head == ring.length) head = 0;
        size--;
        return (E) item;
    }

    public E pollLast() {
        if (size == 0) return null;
        int slot = slot(--size);
        Object item = ring[slot];
        ring[slot] = null;
        return (E) item;
    }

    public E peekFirst() { return (E) ring[head]; }

    public E peekLast() { return (E) ring[slot(size - 1)]; }

    public boolean add(E item) {
        addLast(item);
        return true;
    }

    public boolean addAll(Collection<? extends E> source) {
        int lacking = size + source.size() + 1 - ring.length;
        if (lacking > 0) grow(lacking);
        return super.addAll(source);
    }

    public boolean offerFirst(E item) {
        addFirst(item);
        return true;
    }

    public boolean offerLast(E item) { return add(item); }

    public boolean offer(E item) { return add(item); }

    public void push(E item) { addFirst(item); }

    public E getFirst() { return Bounds.present(peekFirst()); }

    public E getLast() { return Bounds.present(peekLast()); }

    public E element() { return getFirst(); }

    public E peek() { return peekFirst(); }

    public E removeFirst() { return Bounds.present(pollFirst()); }

    public E removeLast() { return Bounds.present(pollLast()); }

    public E remove() { return removeFirst(); }

    public E pop() { return removeFirst(); }

    public E poll() { return pollFirst(); }

    public boolean removeFirstOccurrence(Object item) { return remove(item); }

    public boolean removeLastOccurrence(Object item) { return removeNext(descendingIterator(), item); }

    public boolean removeIf(Predicate<? super E> test) {
        Object[] kept = survivors(this, test);
        boolean hasChanged = kept.length < size;
        while (size > 0) pollLast();
        for (Object item : kept) ring[slot(size++)] = item;
        return hasChanged;
    }

    public void clear() {
        while (size > 0) pollLast();
        head = 0;
    }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        Object[] items = ring;
        int end = slot(size);
        for (int i = head; i != end; i = (i + 1) % items.length) action.accept((E) items[i]);
        if (slot(size) != end) throw new ConcurrentModificationException();
    }

    public Iterator<E> iterator() { return new Walk(head, 1); }

    public Iterator<E> descendingIterator() { return new Walk(slot(size - 1), -1); }

    public ArrayDeque<E> clone() {
        try {
            ArrayDeque<E> copy = (ArrayDeque<E>) super.clone();
            copy.ring = ring.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            return null;
        }
    }

    private final class Walk implements Iterator<E> {
        private final int step;
        private int next, last = -1, remaining = size;

        Walk(int next, int step) {
            this.next = next;
            this.step = step;
        }

        public boolean hasNext() { return remaining > 0; }

        public E next() {
            if (remaining == 0) throw new NoSuchElementException();
            if (ring[next] == null) throw new ConcurrentModificationException();
            last = next;
            next = (next + step + ring.length) % ring.length;
            remaining--;
            return (E) ring[last];
        }

        public void remove() {
            if (last < 0) throw new IllegalStateException();
            if (close(last) == step > 0) next = last;
            last = -1;
        }
    }
}
