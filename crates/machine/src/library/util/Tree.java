package java.util;

/**
 * A red-black tree, as Cormen and others give it. Each case is written once, for a `side`: true is the right,
 * where the keys are greater.
 */
final class Tree<K, V> {
    final Comparator<? super K> order;
    Node<K, V> root;
    int size, modCount;

    static final class Node<K, V> extends AbstractMap.Pair<K, V> {
        Node<K, V> parent, left, right;
        boolean isRed;

        Node<K, V> child(boolean side) { return side ? right : left; }

        void adopt(boolean side, Node<K, V> child) {
            if (side) right = child;
            else left = child;
            if (child != null) child.parent = this;
        }

        Node<K, V> furthest(boolean side) {
            Node<K, V> node = this;
            for (Node<K, V> next; (next = side ? node.right : node.left) != null; ) node = next;
            return node;
        }

        Node<K, V> neighbour(boolean side) {
            Node<K, V> node = side ? right : left;
            if (node != null) return node.furthest(!side);
            node = this;
            while (node.parent != null && (node == node.parent.right) == side) node = node.parent;
            return node.parent;
        }
    }

    Tree(Comparator<? super K> order) { this.order = order; }

    private static boolean isRed(Node<?, ?> node) { return node != null && node.isRed; }

    Node<K, V> find(Object key) {
        Comparable<Object> natural = order == null ? (Comparable<Object>) Objects.requireNonNull(key) : null;
        Node<K, V> node = root;
        while (node != null) {
            int sign = natural != null ? natural.compareTo(node.key) : order.compare((K) key, node.key);
            if (sign == 0) break;
            node = sign < 0 ? node.left : node.right;
        }
        return node;
    }

    /** The nearest node on one side of a key. */
    Node<K, V> nearest(Object key, boolean side, boolean mayEqual) {
        Node<K, V> best = null;
        for (Node<K, V> node = root; node != null; ) {
            int sign = Sorter.compare(order, key, node.key);
            if (sign == 0 && mayEqual) return node;
            boolean isBeyond = side ? sign < 0 : sign > 0;
            if (isBeyond) best = node;
            node = node.child(isBeyond != side);
        }
        return best;
    }

    V put(K key, V value) {
        if (root == null) Sorter.compare(order, key, key);
        Comparable<Object> natural = order == null ? (Comparable<Object>) Objects.requireNonNull(key) : null;
        Node<K, V> parent = null;
        int sign = 0;
        for (Node<K, V> node = root; node != null; node = sign < 0 ? node.left : node.right) {
            sign = natural != null ? natural.compareTo(node.key) : order.compare(key, node.key);
            if (sign == 0) return node.setValue(value);
            parent = node;
        }
        Node<K, V> node = new Node<K, V>();
        node.key = key;
        node.value = value;
        if (parent == null) root = node;
        else parent.adopt(sign > 0, node);
        size++;
        modCount++;
        balanceAdded(node);
        return null;
    }

    /** Fills an empty tree from entries that are in order, without comparing them. */
    void fill(Iterator<? extends Map.Entry<? extends K, ? extends V>> entries, int count) {
        root = build(entries, count, 31 - Integer.numberOfLeadingZeros(count + 1));
        size = count;
        modCount++;
    }

    private Node<K, V> build(Iterator<? extends Map.Entry<? extends K, ? extends V>> entries, int count,
            int blackLevels) {
        if (count == 0) return null;
        Node<K, V> node = new Node<K, V>();
        node.isRed = blackLevels == 0;
        node.adopt(false, build(entries, (count - 1) / 2, blackLevels - 1));
        Map.Entry<? extends K, ? extends V> entry = entries.next();
        node.key = entry.getKey();
        node.value = entry.getValue();
        node.adopt(true, build(entries, count / 2, blackLevels - 1));
        return node;
    }

    /** A node with two children stays in the tree, and takes over its successor's entry. */
    void remove(Node<K, V> node) {
        size--;
        modCount++;
        if (node.left != null && node.right != null) {
            Node<K, V> successor = node.neighbour(true);
            node.key = successor.key;
            node.value = successor.value;
            node = successor;
        }
        Node<K, V> child = node.child(node.left == null);
        if (child != null) child.isRed = false;
        else if (!node.isRed) balanceRemoved(node);
        replace(node, child);
        node.parent = node.left = node.right = null;
    }

    private void replace(Node<K, V> node, Node<K, V> other) {
        if (node != root) node.parent.adopt(node == node.parent.right, other);
        else if ((root = other) != null) other.parent = null;
    }

    /** Rotates a node into its parent's place. */
    private void lift(Node<K, V> node) {
        Node<K, V> parent = node.parent;
        boolean side = node == parent.right;
        replace(parent, node);
        parent.adopt(side, node.child(!side));
        node.adopt(!side, parent);
    }

    private void balanceAdded(Node<K, V> node) {
        node.isRed = true;
        while (node != root && node.parent.isRed) {
            Node<K, V> parent = node.parent, top = parent.parent;
            boolean side = parent == top.right;
            Node<K, V> uncle = side ? top.left : top.right;
            top.isRed = true;
            if (uncle != null && uncle.isRed) {
                parent.isRed = uncle.isRed = false;
                node = top;
            } else {
                if ((node == parent.right) != side) lift(parent = node);
                parent.isRed = false;
                lift(parent);
                break;
            }
        }
        root.isRed = false;
    }

    private void balanceRemoved(Node<K, V> node) {
        while (node != root && !node.isRed) {
            Node<K, V> parent = node.parent;
            boolean far = node == parent.left;
            Node<K, V> sibling = parent.child(far);
            if (sibling.isRed) {
                sibling.isRed = false;
                parent.isRed = true;
                lift(sibling);
            } else if (isRed(sibling.left) || isRed(sibling.right)) {
                if (!isRed(sibling.child(far))) lift(sibling = sibling.child(!far));
                sibling.isRed = parent.isRed;
                parent.isRed = sibling.child(far).isRed = false;
                lift(sibling);
                return;
            } else {
                sibling.isRed = true;
                node = parent;
            }
        }
        node.isRed = false;
    }
}
