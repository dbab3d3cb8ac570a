//// garbage far beyond the heap
void main() {
    long sum = 0;
    for (int i = 0; i < 3000; i++) { int[] block = new int[100_000]; block[i] = i; sum += block[i]; }
    IO.println(sum);
}
//// a long chain survives
class Node { Node next; int n; }
void main() {
    Node head = null;
    for (int i = 0; i < 300_000; i++) { Node node = new Node(); node.n = i; node.next = head; head = node; String waste = "w" + i; }
    long sum = 0;
    for (; head != null; head = head.next) sum += head.n;
    IO.println(sum);
}
//// values in flight survive
static String kept = "k" + "x".repeat(2);
String churn() { for (int i = 0; i < 400; i++) { long[] waste = new long[20_000]; } return "!"; }
String join(String a, int[] b, String c) { return a + b[0] + c; }
String pending(int n) { try { return "r" + n; } finally { churn(); } }
void main() {
    int n = 4;
    String local = "l" + n;
    Supplier<String> captured = () -> local;
    IO.println(join("a" + n, new int[] {n}, churn()) + captured.get() + kept + pending(n) + (("l" + n).intern() == "l4"));
    try { try { throw new IllegalStateException("m" + n); } finally { churn(); } } catch (IllegalStateException e) { IO.println(e); }
}
//// trees are built and dropped
record Tree(Tree left, Tree right) { int size() { return left == null ? 1 : 1 + left.size() + right.size(); } }
Tree grow(int depth) { return depth == 0 ? new Tree(null, null) : new Tree(grow(depth - 1), grow(depth - 1)); }
void main() {
    Tree old = grow(12);
    int total = 0;
    for (int i = 0; i < 150; i++) total += grow(11).size();
    IO.println(total + " " + old.size());
}
//// an identity hash does not move
void main() {
    Object key = new Object();
    int hash = key.hashCode();
    Map<Object, String> map = new HashMap<>();
    map.put(key, "found");
    for (int i = 0; i < 600; i++) { double[] waste = new double[20_000]; }
    IO.println((hash == key.hashCode()) + map.get(key));
}
//// a register that held a number then holds an object
void main() {
    int total = 0;
    for (int i = 0; i < 300; i++) {
        { long bits = 0x7fff_ffff_0000_0001L * i; total += (int) bits; }
        { int[] block = new int[50_000]; String s = "n" + i; total += block.length + s.length(); }
    }
    IO.println(total);
}
