//// operands go left to right whatever their precedence
int say(int n) { IO.print(n + " "); return n; }
void main() { IO.println(say(1) + say(2) * say(3) - say(4) / say(5)); }
//// an operand keeps the value that it had
void main() {
    int x = 1;
    IO.println(x + (x = 5) + x);
    IO.println(x < (x = 9));
    IO.println(x * x++ + "," + x + "," + x--);
    if (x == (x = 2)) IO.println("same"); else IO.println("changed");
}
//// arguments go left to right
void show(int a, int b, int c) { IO.println(a + " " + b + " " + c); }
void main() {
    int i = 0;
    show(i, i++, i);
    show(i = 5, i += 2, --i);
    IO.println(Arrays.toString(new int[] {i, i++, i *= 2}));
}
//// the index comes before the value
void main() {
    int[] a = new int[4];
    int i = 0;
    a[i] = i = 2;
    a[i++] = i++;
    IO.println(Arrays.toString(a) + i);
}
//// the array comes before the index
void main() {
    int[] a = {1, 2}, b = {30, 40}, first = a;
    IO.println(a[(a = b)[0] / 30]);
    a = first;
    a[0] = (a = b)[1];
    IO.println(first[0] + " " + b[0]);
}
//// the receiver comes before the arguments
void main() {
    String s = "one";
    IO.println(s.concat(s = "two") + s);
}
//// a linked node is assigned before it is followed
class Node { Node next; int n; }
void main() {
    Node head = new Node(), at = head;
    at.next = at = new Node();
    IO.println((head.next == at) + " " + (at.next == null));
}
//// short circuits
boolean say(String s, boolean b) { IO.print(s); return b; }
void main() {
    IO.println(say("a", false) && say("b", true) || say("c", true) || say("d", true));
    IO.println(say("a", false) & say("b", true) | say("c", true) ^ say("d", true));
    IO.println(!(say("a", true) && !say("b", true)) && (say("c", false) || say("d", false)));
    IO.println(say("a", true) && false || true || say("b", true));
}
//// a null receiver fails after its arguments
int say() { IO.println("argument"); return 0; }
void main() {
    String s = null;
    s.charAt(say());
}
//// a store fails after its value
int say(String s) { IO.println(s); return 5; }
void main() {
    int[] none = null, one = {0};
    try { none[say("index")] = say("value"); } catch (NullPointerException e) { IO.println("null"); }
    try { one[say("index")] = say("value"); } catch (ArrayIndexOutOfBoundsException e) { IO.println("bounds"); }
}
//// a compound store fails before its value
class Box { int n; }
int say(String s) { IO.println(s); return 5; }
void main() {
    int[] one = {0};
    Box box = null;
    try { one[say("index")] += say("value"); } catch (ArrayIndexOutOfBoundsException e) { IO.println("bounds"); }
    try { box.n += say("added"); } catch (NullPointerException e) { IO.println("null"); }
    try { box.n = say("stored"); } catch (NullPointerException e) { IO.println("null"); }
}
//// every dimension comes before any is checked
int say(int n) { IO.println(n); return n; }
void main() { int[][] grid = new int[say(-1)][say(2)]; }
//// a static member through an expression
static int shared = 4;
static int twice(int n) { return 2 * n; }
static class Tool { static int size = 3; static final int FIXED = 8; static String name() { return "tool"; } }
Tool none() { IO.println("evaluated"); return null; }
void main() { IO.println(none().size + none().name() + none().FIXED + this.shared + this.twice(2) + none().size++); }
//// a failed assignment leaves the old value
void main() {
    int x = 1, zero = 0;
    try { x = x + 5 + 1 / zero; } catch (ArithmeticException e) { IO.println(x); }
    try { x = x++ / zero; } catch (ArithmeticException e) { IO.println(x); }
    try { x = x > 0 ? (x + 7) % zero : 3; } catch (ArithmeticException e) { IO.println(x); }
}
//// a target that its own value reads
void main() {
    boolean a = true, b = false;
    a = b || !a;
    b = !a && !b;
    int x = 2, y = 3;
    x = y - x;
    y = x > 0 ? x - y : y;
    int[] cells = {1, 2};
    cells = new int[] {cells[1], cells[0]};
    IO.println(a + " " + b + " " + x + " " + y + Arrays.toString(cells));
}
