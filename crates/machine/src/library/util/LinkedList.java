package java.util;

import java.io.Serializable;

public class LinkedList<E> extends AbstractList<E> implements List<E>, Deque<E>, Cloneable, Serializable {
    /** The sentinel of the circular list. It holds null. */
    private Link<E> end = new Link<E>();
    private int size;

    private static final class Link<E> {
        E item;
        Link<E> previous = this, next = this;
    }

    public LinkedList() {}

    public LinkedList(Collection<? extends E> source) { addAll(source); }

    private void insert(E item, Link<E> next) {
        Link<E> link = new Link<E>();
        link.item = item;
        link.next = next;
        link.previous = next.previous;
        next.previous = link.previous.next = link;
        size++;
        modCount++;
    }

    private E cut(Link<E> link) {
        if (link == end) return null;
        link.previous.next = link.next;
        link.next.previous = link.previous;
        size--;
        modCount++;
        return link.item;
    }

    /** The link after a position, reached from the nearer end. */
    private Link<E> after(int index) {
        if (index < 0 || index > size) throw Bounds.noPosition(index, size);
        Link<E> link = end;
        if (index < size / 2) {
            for (; index >= 0; index--) link = link.next;
        } else {
            for (index = size - index; index > 0; index--) link = link.previous;
        }
        return link;
    }

    private Link<E> at(int index) {
        if (index == size) throw Bounds.noPosition(index, size);
        return after(index);
    }

    private Link<E> present(Link<E> link) {
        if (link == end) throw new NoSuchElementException();
        return link;
    }

    public int size() { return size; }

    public E get(int index) { return at(index).item; }

    public E set(int index, E item) {
        Link<E> link = at(index);
        E old = link.item;
        link.item = item;
        return old;
    }

    public boolean add(E item) {
        insert(item, end);
        return true;
    }

    public void add(int index, E item) { insert(item, after(index)); }

    public boolean addAll(Collection<? extends E> source) { return addAll(size, source); }

    public boolean addAll(int index, Collection<? extends E> source) {
        Link<E> next = after(index);
        Object[] items = source.toArray();
        for (Object item : items) insert((E) item, next);
        return items.length > 0;
    }

    public E remove(int index) { return cut(at(index)); }

    public void clear() {
        end.next = end.previous = end;
        size = 0;
        modCount++;
    }

    public void addFirst(E item) { insert(item, end.next); }

    public void addLast(E item) { insert(item, end); }

    public void push(E item) { addFirst(item); }

    public boolean offer(E item) { return add(item); }

    public boolean offerFirst(E item) {
        addFirst(item);
        return true;
    }

    public boolean offerLast(E item) {
        addLast(item);
        return true;
    }

    public E getFirst() { return present(end.next).item; }

    public E getLast() { return present(end.previous).item; }

    public E element() { return getFirst(); }

    public E peek() { return end.next.item; }

    public E peekFirst() { return end.next.item; }

    public E peekLast() { return end.previous.item; }

    public E removeFirst() { return cut(present(end.next)); }

    public E removeLast() { return cut(present(end.previous)); }

    public E remove() { return removeFirst(); }

    public E pop() { return removeFirst(); }

    public E poll() { return cut(end.next); }

    public E pollFirst() { return cut(end.next); }

    public E pollLast() { return cut(end.previous); }

    public boolean removeFirstOccurrence(Object item) { return remove(item); }

    public boolean removeLastOccurrence(Object item) { return removeNext(descendingIterator(), item); }

    public Iterator<E> iterator() { return listIterator(); }

    public Iterator<E> descendingIterator() { return new ReversedList.Backwards<E>(new Walk(size)); }

    public ListIterator<E> listIterator(int index) { return new Walk(index); }

    public LinkedList<E> reversed() { throw System.unsupported("We lack `LinkedList.reversed`."); }

    public Object clone() {
        try {
            LinkedList<E> copy = (LinkedList<E>) super.clone();
            copy.end = new Link<E>();
            copy.size = 0;
            for (E item : this) copy.add(item);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            return null;
        }
    }

    private final class Walk implements ListIterator<E> {
        private Link<E> next, last;
        private int index, expected = modCount;

        Walk(int index) {
            next = after(index);
            this.index = index;
        }

        public boolean hasNext() { return index < size; }

        public boolean hasPrevious() { return index > 0; }

        public int nextIndex() { return index; }

        public int previousIndex() { return index - 1; }

        public E next() {
            if (modCount != expected) throw new ConcurrentModificationException();
            if (index >= size) throw new NoSuchElementException();
            last = next;
            next = next.next;
            index++;
            return last.item;
        }

        public E previous() {
            expect(LinkedList.this, expected);
            last = next = present(next.previous);
            index--;
            return last.item;
        }

        public void remove() {
            expect(LinkedList.this, expected);
            if (last == null) throw new IllegalStateException();
            if (last == next) next = next.next;
            else index--;
            cut(last);
            last = null;
            expected = modCount;
        }

        public void set(E item) {
            if (last == null) throw new IllegalStateException();
            expect(LinkedList.this, expected);
            last.item = item;
        }

        public void add(E item) {
            expect(LinkedList.this, expected);
            insert(item, next);
            index++;
            last = null;
            expected = modCount;
        }
    }
}
