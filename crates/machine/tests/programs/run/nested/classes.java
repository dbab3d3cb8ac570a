//// an inner object belongs to its outer one
class Outer { private int n; class Inner { int bump() { return ++n; } } Inner make() { return new Inner(); } }
void main() { Outer a = new Outer(), b = new Outer(); Outer.Inner i = a.new Inner(); i.bump(); IO.println(a.make().bump() + " " + b.make().bump()); }
//// three levels of one name
class A { int x = 1; class B { int x = 2; class C { int x = 3; String all(int x) { return "" + x + this.x + B.this.x + A.this.x; } } } }
void main() { IO.println(new A().new B().new C().all(4)); }
//// an inner object of null
class Outer { class Inner {} }
void main() { Outer none = null; none.new Inner(); }
//// an inherited member hides an outer one
class Base { String name = "inherited"; String who() { return "base"; } }
class Outer { String name = "outer"; String who() { return "outer"; } class Inner extends Base { String all() { return name + who() + Outer.this.who(); } } }
void main() { IO.println(new Outer().new Inner().all()); }
//// a private member is not inherited, so the outer one is meant
class Outer { private String name; Outer(String name) { this.name = name; } String ask() { return new Outer("inner") { String get() { return name; } }.get(); } }
void main() { IO.println(new Outer("outer").ask()); }
//// an inner class extends another
class Outer { int n = 5; class A { int get() { return n; } } class B extends A { int get() { return super.get() + n; } } }
class Wider extends Outer { class C extends B {} int ask() { return new A().get() + new C().get(); } }
void main() { IO.println(new Wider().ask()); }
//// a linked list with a private node
public class Main<T> {
    private static class Node<T> { private T item; private Node<T> next; }
    private class Cursor { Node<T> at = head; T next() { T item = at.item; at = at.next; return item; } }
    private Node<T> head;
    void push(T item) { Node<T> node = new Node<>(); node.item = item; node.next = head; head = node; }
    public static void main(String[] args) {
        Main<String> stack = new Main<>();
        stack.push("a");
        stack.push("bc");
        var cursor = stack.new Cursor();
        System.out.println(cursor.next().length() + cursor.next());
    }
}
//// a local class captures variables
void main() {
    int base = 10;
    String unit = "cm";
    class Length { int n = base; Length() { this(1); } Length(int more) { n += more + base; } public String toString() { return n + unit; } }
    IO.println(new Length() + " " + new Length(5));
}
//// a local class extends or makes one that captures
void main() {
    long a = 1;
    double b = 2;
    class First { String get() { return "" + a; } }
    class Second extends First { String get() { return super.get() + b; } }
    class Third { String get() { return new Second().get(); } }
    Supplier<First> later = Second::new;
    IO.println(new Third().get() + later.get().get() + new First() {}.get());
}
//// local records, enums and interfaces
void main() {
    interface Scored { int score(); }
    enum Level { LOW, HIGH }
    record Entry(Level level, int score) implements Scored {}
    Scored s = new Entry(Level.HIGH, 3);
    IO.println(s + " " + s.score());
}
//// an anonymous class with arguments, fields and a block
abstract class Counter { int n; Counter(int start) { n = start; } abstract int next(); }
void main() {
    int step = 3;
    Counter c = new Counter(10) { int calls; { n++; } int next() { return n += step * ++calls; } };
    IO.println(c.next() + " " + c.next());
}
//// captures are there during the super constructor
abstract class Eager { Eager() { show(); } abstract void show(); }
String field = "outer";
void main() { String local = "x".repeat(2); new Eager() { void show() { IO.println(local + field); } }; }
//// var sees an anonymous class's members
void main() { var point = new Object() { int x = 2; int twice() { return x * 2; } }; point.x++; IO.println(point.twice()); }
//// anonymous classes inside each other
void main() {
    String outer = "a".repeat(1);
    new Object() {
        String middle = "b";
        void run(String inner) { new Runnable() { public void run() { IO.println(outer + middle + inner); } }.run(); }
    }.run("c");
}
//// the names of nested classes
public class Main {
    static class Nested { class Inner {} }
    public static void main(String[] args) {
        class Local {}
        Object[] all = {new Nested().new Inner(), new Local(), new Object() {}, new Object() {}};
        for (Object o : all) System.out.println(o.getClass().getName() + " [" + o.getClass().getSimpleName() + "]");
    }
}
//// double braces
void main() { IO.println(new ArrayList<Integer>() {{ add(1); add(size()); }}); }
//// an anonymous class in a field, a static and a super call
class Base { Base(Object o) { IO.println(o); } }
class Holder extends Base {
    static Object shared = new Object() { public String toString() { return "static"; } };
    int n = 4;
    Object own = new Object() { public String toString() { return "field" + n; } };
    Holder(int k) { super(new Object() { public String toString() { return "argument" + k; } }); }
}
void main() { IO.println(new Holder(1).own + " " + Holder.shared); }
//// a member class is inherited
class Base { static class Part { int n = 1; } interface Rule { int N = 2; } }
class Derived extends Base { Part part = new Part(); int n = Rule.N; }
void main() { Derived.Part p = new Derived().part; IO.println(p.n + new Derived().n); }
//// statics in an inner class
class Outer { class Inner { static int made; static int count() { return made; } Inner() { made++; } } }
void main() { new Outer().new Inner(); new Outer().new Inner(); IO.println(Outer.Inner.count()); }
