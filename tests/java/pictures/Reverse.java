public class Reverse {
    static class Node {
        int value;
        Node next;

        Node(int value, Node next) {
            this.value = value;
            this.next = next;
        }
    }

    public static void main(String[] args) {
        Node current = new Node(1, new Node(2, new Node(3, new Node(4, null))));
        Node previous = null;
        while (current != null) {
            Node rest = current.next;
            current.next = previous;
            previous = current;
            current = rest;
        }
    }
}
