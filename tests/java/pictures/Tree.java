public class Tree {
    static class Node {
        int key;
        Node left, right;
    }

    static Node add(Node node, int key) {
        if (node == null) {
            node = new Node();
            node.key = key;
        } else if (key < node.key) {
            node.left = add(node.left, key);
        } else {
            node.right = add(node.right, key);
        }
        return node;
    }

    public static void main(String[] args) {
        Node root = null;
        for (int key : new int[] {50, 30, 70, 20, 40, 80}) {
            root = add(root, key);
        }
        Node found = root.left.right;
    }
}
