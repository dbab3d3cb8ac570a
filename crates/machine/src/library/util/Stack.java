package java.util;

public class Stack<E> extends Vector<E> {
    public Stack() {}

    public E push(E item) {
        addElement(item);
        return item;
    }

    public E pop() {
        E item = peek();
        elementData[--elementCount] = null;
        modCount++;
        return item;
    }

    public E peek() {
        if (elementCount == 0) throw new EmptyStackException();
        return (E) elementData[elementCount - 1];
    }

    public boolean empty() { return size() == 0; }

    public int search(Object item) {
        int index = lastIndexOf(item);
        return index < 0 ? -1 : size() - index;
    }
}
