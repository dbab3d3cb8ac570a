//// a binding after a loop or a statement that cannot end
int a(Object o) { for (; !(o instanceof String s); o = "" + o) {} return s.length(); }
int b(Object o) { if (!(o instanceof String s)) { while (true) { return 0; } } return s.length(); }
int c(Object o) { if (!(o instanceof String s)) switch (1) { default: return -1; } return s.length(); }
void main() { IO.println(a(123) + " " + b("ab") + " " + c(1)); }
//// a name is bound again in the other branch
void main() {
    Object o = 1;
    if (o instanceof String v) IO.println(v); else if (o instanceof Integer v) IO.println(v + 1);
    if (o instanceof String v || o instanceof Long w) IO.println("no");
}
//// a local class reuses its method's names
void main() {
    int n = 1, m = 2;
    class Inner { int n = 10; int sum(int m) { int k = n + m; return k; } }
    int k = new Inner().sum(5);
    IO.println(n + m + k);
}
//// a local class makes itself
void main() {
    class Node { Node next; Node grow() { next = new Node(); return next; } }
    IO.println(new Node().grow().grow().next);
}
//// a lambda in a field and in a constructor's call
class Base { Base(Supplier<String> s) { IO.println(s.get()); } }
class Own extends Base {
    static Function<Integer, Integer> twice = n -> n * Own.FACTOR;
    static final int FACTOR = 2;
    Own(String name) { super(() -> name + twice.apply(2)); }
}
void main() { new Own("x"); }
//// a captured constant is a label
public class Main {
    public static void main(String[] args) {
        final int size = 3;
        class Box { int pick(int n) { switch (n) { case size: return 1; default: return 0; } } }
        System.out.println(new Box().pick(3));
    }
}
//// a variable named like a class or a package
void main() {
    String String = "s";
    int Math = 2, util = 3;
    String other = String + String.length();
    IO.println(other + Math + java.lang.Math.abs(-util) + java.util.List.of());
}
//// a final variable in a loop is new on each turn
void main() { for (int i = 0; i < 2; i++) { final int twice; twice = i * 2; Runnable r = () -> IO.println(twice); r.run(); } }
//// a member class and a top-level one share a name
public class Main {
    static class Node { String who = "member"; }
    public static void main(String[] args) { System.out.println(new Node().who + Other.make().who); }
}
class Node { String who = "top"; }
class Other { static Node make() { return new Node(); } }
//// a class implements its neighbour's member
public class Main extends Shapes implements Shapes.Drawable, Comparable<Main.Part> {
    static class Part {}
    public String draw() { return new Helper().name; }
    public int compareTo(Part p) { return 0; }
    public static void main(String[] args) { System.out.println(new Main().draw()); }
}
class Shapes { interface Drawable { String draw(); } protected static class Helper { String name = "helper"; } }
//// a member class extends its outer class
public class Main {
    private int secret = 1;
    static class Child extends Main { int peek() { return super.secret + ((Main) this).secret; } }
    class Inner extends Main { int peek() { return secret; } }
    public static void main(String[] args) { Main m = new Main(); m.secret = 5; System.out.println(new Child().peek() + " " + m.new Inner().peek()); }
}
//// a method that the library's superclass also has
class Deck extends ArrayList<String> { void shuffle() { Collections.reverse(this); } int size(int extra) { return size() + extra; } }
class Oops extends Exception { int code() { return 7; } String getMessage(String prefix) { return prefix + getMessage(); } }
void main() { Deck d = new Deck(); d.add("a"); d.add("b"); d.shuffle(); IO.println(d + " " + d.size(1) + new Oops().getMessage("m")); }
