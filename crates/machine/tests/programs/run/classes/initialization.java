//// statics, then fields and blocks, then the constructor
static int say(String s) { IO.println(s); return 0; }
static class A { static int s = say("A static"); int f = say("A field"); { say("A block"); } A() { say("A()"); } }
static class B extends A { { say("B block"); } int f = say("B field"); static { say("B static"); } B() { say("B()"); } }
void main() { new B(); new B(); }
//// a class waits for its first use
class Lazy { static int n = 1; static { IO.println("now"); } }
void main() {
    Lazy none = null;
    Lazy[] many = new Lazy[2];
    IO.println((Object) none instanceof Lazy);
    IO.println(Lazy.class.getSimpleName());
    Lazy.n = 5;
    IO.println(Lazy.n);
}
//// an inherited static starts only its own class
class Parent { static int n = 1; static void hello() {} static { IO.println("parent"); } }
class Child extends Parent { static { IO.println("child"); } }
void main() { IO.println(Child.n); Child.hello(); }
//// a class starts before its constructor's arguments and after a method's
class A { static { IO.println("A"); } A(int n) {} }
class B { static { IO.println("B"); } static void call(int n) {} }
class C { static { IO.println("C"); } static int n; }
int say() { IO.println("argument"); return 1; }
void main() { new A(say()); B.call(say()); C.n = say(); }
//// an interface starts only if it has defaults
static int say(String s) { IO.println(s); return 1; }
interface Plain { int P = say("plain"); }
interface Rich { int R = say("rich"); default void m() {} }
static class Both implements Plain, Rich { static { say("both"); } }
void main() { new Both(); IO.println(Both.P); }
//// classes that start each other
class A { static int a = B.b + 1; }
class B { static int b = A.a + 10; }
void main() { IO.println(A.a + " " + B.b); }
//// an instance made before the statics are set
static class Early { static Early first = new Early(); static int count = 5; static int bare; Early() { count++; bare++; } }
void main() { IO.println(Early.count + " " + Early.bare); }
//// a later field is read through a method
class Order { int a = peek(), b = 5, c = peek(), d = this.e; int e = 2; { f = 9; } int f; int peek() { return b; } }
void main() { Order o = new Order(); IO.println(o.a + " " + o.c + " " + o.d + " " + o.f); }
//// a constructor calls an overridden method
class Base { Base() { set(); } void set() {} }
class Derived extends Base { int reset = 1, kept; void set() { IO.println(reset); reset = kept = 7; } }
void main() { Derived d = new Derived(); IO.println(d.reset + " " + d.kept); }
//// initializers run once through this
class Twice { { IO.println("block"); } Twice() { this(0); } Twice(int n) { if (n == 0) return; IO.println("no"); } }
void main() { new Twice(); }
//// a failed initializer
class Broken { static int n = 1 / "".length(); }
void main() {
    try { Broken.n++; } catch (ExceptionInInitializerError e) { IO.println(e.getCause()); }
    try { Broken.n++; } catch (NoClassDefFoundError e) { IO.println(e.getMessage()); }
}
//// blank finals
class Table {
    static final int[] SQUARES;
    final String a, b;
    static { SQUARES = new int[4]; for (int i = 0; i < 4; i++) SQUARES[i] = i * i; }
    { a = "block"; }
    Table(boolean x) { if (x) this.b = "yes"; else b = "no"; }
}
void main() { IO.println(Table.SQUARES[3] + new Table(true).a + new Table(false).b); }
