package java.util;

/**
 * A JDK keeps a long chain of a HashMap in a red-black tree too. A new node goes after its parent in the chain, and the
 * root moves to the front. We keep such a tree only to give the chain that order, and still search the chain itself.
 */
final class ChainTree {
    private static final int LEFT = 0, RIGHT = 1;
    private static final int LONGEST_PLAIN_HALF = 6;

    private static final class Branch {
        HashMap.Node<?, ?> node;
        Branch parent;
        final Branch[] children = new Branch[2];
        boolean isRed = true;

        int side() { return parent.children[LEFT] == this ? LEFT : RIGHT; }
    }

    private HashMap.Node[] table;
    private int index;
    private Branch root;

    ChainTree(HashMap.Node[] table, int index) {
        this.table = table;
        this.index = index;
        for (HashMap.Node<?, ?> node = table[index]; node != null; node = node.next) insert(node);
        moveRootToFront();
    }

    /** The trees of a table that has just doubled. A chain that was not divided keeps its tree. */
    static ChainTree[] split(ChainTree[] old, HashMap.Node[] table) {
        ChainTree[] trees = new ChainTree[table.length];
        for (int index = 0; index < table.length; index++) {
            ChainTree tree = old[index % old.length];
            int length = 0;
            for (HashMap.Node<?, ?> node = table[index]; tree != null && node != null; node = node.next) length++;
            if (length <= LONGEST_PLAIN_HALF) continue;
            trees[index] = table[index ^ old.length] == null ? tree : new ChainTree(table, index);
            trees[index].table = table;
            trees[index].index = index;
        }
        return trees;
    }

    void add(HashMap.Node node) {
        HashMap.Node parent = insert(node);
        node.next = parent.next;
        parent.next = node;
        moveRootToFront();
    }

    /** The node has already left the chain. Returns false if the chain is now too short for a tree. */
    boolean remove(HashMap.Node<?, ?> node, boolean mayReorder) {
        Branch left = root.children[LEFT];
        if (table[index] == null
                || mayReorder && (root.children[RIGHT] == null || left == null || left.children[LEFT] == null))
            return false;
        Branch branch = find(root, node);
        if (branch.children[LEFT] != null && branch.children[RIGHT] != null) {
            Branch successor = branch.children[RIGHT];
            while (successor.children[LEFT] != null) successor = successor.children[LEFT];
            branch.node = successor.node;
            branch = successor;
        }
        Branch child = branch.children[branch.children[LEFT] == null ? RIGHT : LEFT];
        if (child != null) replace(branch, child);
        if (!branch.isRed) restoreBlack(child == null ? branch : child);
        if (child == null) replace(branch, null);
        if (mayReorder) moveRootToFront();
        return true;
    }

    private static Branch find(Branch branch, HashMap.Node<?, ?> node) {
        if (branch == null || branch.node == node) return branch;
        if (branch.node.hash != node.hash) {
            return find(branch.children[node.hash < branch.node.hash ? LEFT : RIGHT], node);
        }
        Branch found = find(branch.children[LEFT], node);
        return found != null ? found : find(branch.children[RIGHT], node);
    }

    /** Returns the node that was its parent before the tree was balanced. */
    private HashMap.Node<?, ?> insert(HashMap.Node<?, ?> node) {
        Branch branch = new Branch();
        branch.node = node;
        int side = LEFT;
        for (Branch next = root; next != null; next = next.children[side]) {
            branch.parent = next;
            side = compare(node, next.node) <= 0 ? LEFT : RIGHT;
        }
        Branch parent = branch.parent;
        if (parent == null) root = branch;
        else parent.children[side] = branch;
        separateReds(branch);
        return parent == null ? null : parent.node;
    }

    private static int compare(HashMap.Node<?, ?> a, HashMap.Node<?, ?> b) {
        if (a.hash != b.hash) return Integer.compare(a.hash, b.hash);
        Object first = a.key, second = b.key;
        int sign = 0;
        if (first != null && second != null) {
            if (first.getClass() != second.getClass()) sign = first.label(0).compareTo(second.label(0));
            else if (first instanceof Comparable) sign = Sorter.compare(null, first, second);
        }
        return sign != 0 ? sign : Integer.compare(System.identityHashCode(first), System.identityHashCode(second));
    }

    private static boolean isRed(Branch branch) { return branch != null && branch.isRed; }

    private void separateReds(Branch branch) {
        while (isRed(branch.parent) && branch.parent != root) {
            Branch parent = branch.parent, grandparent = parent.parent;
            int side = parent.side();
            Branch uncle = grandparent.children[1 - side];
            grandparent.isRed = true;
            if (isRed(uncle)) {
                parent.isRed = uncle.isRed = false;
                branch = grandparent;
                continue;
            }
            if (branch.side() != side) lift(parent = branch);
            parent.isRed = false;
            lift(parent);
            break;
        }
        root.isRed = false;
    }

    private void restoreBlack(Branch branch) {
        while (branch != root && !branch.isRed) {
            Branch parent = branch.parent;
            int side = branch.side();
            Branch sibling = parent.children[1 - side];
            if (sibling.isRed) {
                sibling.isRed = false;
                parent.isRed = true;
                lift(sibling);
            } else if (isRed(sibling.children[1 - side])) {
                sibling.isRed = parent.isRed;
                parent.isRed = sibling.children[1 - side].isRed = false;
                lift(sibling);
                return;
            } else if (isRed(sibling.children[side])) {
                sibling.isRed = true;
                sibling.children[side].isRed = false;
                lift(sibling.children[side]);
            } else {
                sibling.isRed = true;
                branch = parent;
            }
        }
        branch.isRed = false;
    }

    /** Rotates the tree so that a branch takes its parent's place. */
    private void lift(Branch branch) {
        Branch parent = branch.parent;
        int side = branch.side();
        Branch moved = parent.children[side] = branch.children[1 - side];
        if (moved != null) moved.parent = parent;
        replace(parent, branch);
        branch.children[1 - side] = parent;
        parent.parent = branch;
    }

    private void replace(Branch old, Branch branch) {
        if (old == root) root = branch;
        else old.parent.children[old.side()] = branch;
        if (branch != null) branch.parent = old.parent;
    }

    private void moveRootToFront() {
        HashMap.Node first = root.node, previous = table[index];
        if (previous == first) return;
        while (previous.next != first) previous = previous.next;
        previous.next = first.next;
        first.next = table[index];
        table[index] = first;
    }
}
