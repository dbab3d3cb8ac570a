//// fields start at zero
class All { int i; long l; double d; float f; char c; boolean b; byte y; String s; static short shared; }
void main() { All a = new All(); IO.println(a.i + " " + a.l + a.d + a.f + (int) a.c + a.b + a.y + a.s + All.shared); }
//// constructors call each other
class Box {
    int w, h;
    Box() { this(1); IO.println("none"); }
    Box(int side) { this(side, side); IO.println("one"); }
    Box(int w, int h) { this.w = w; this.h = h; IO.println("two"); }
}
void main() { IO.println(new Box().w); }
//// a parameter hides a field
class Dog { String name; int age; Dog(String name, int years) { name = name; int age = years; } }
void main() { Dog d = new Dog("Rex", 3); IO.println(d.name + d.age); }
//// a method with its class's name is no constructor
class Cat { int lives; void Cat() { lives = 9; } }
void main() { Cat c = new Cat(); IO.println(c.lives); c.Cat(); IO.println(c.lives); }
//// a static field is shared
class Ticket { static int made; final int id = ++made; }
void main() { Ticket a = new Ticket(), b = new Ticket(); a.made += 10; IO.println(a.id + " " + b.id + " " + b.made); }
//// references are passed by value
class Cell { int n; }
void swap(Cell a, Cell b) { Cell t = a; a = b; b = t; a.n = 7; }
void main() { Cell x = new Cell(), y = new Cell(); swap(x, y); IO.println(x.n + " " + y.n); }
//// calls chain through this
class Sum { private int n; Sum add(int m) { n += m; return this; } boolean beats(Sum other) { return n > other.n; } }
void main() { IO.println(new Sum().add(1).add(2).beats(new Sum().add(2))); }
//// what Object gives
public class Main {
    public static void main(String[] args) {
        Main a = new Main(), b = new Main();
        System.out.println(a.equals(b) + " " + a.equals(a) + " " + a.toString().equals("Main@" + Integer.toHexString(a.hashCode())));
        System.out.println(a.getClass() + " " + (a.getClass() == b.getClass()) + " " + (Main.class == a.getClass()) + " " + int.class);
    }
}
//// toString uses one's own hashCode
class Key { public int hashCode() { return 255; } }
void main() { IO.println(new Key()); }
//// an overloaded equals is not used by a list
class P { int x; boolean equals(P other) { return x == other.x; } }
void main() { Object o = new P(); IO.println(new P().equals(new P()) + " " + new P().equals(o) + " " + List.of(new P()).contains(new P())); }
//// a map follows one's own hashCode
class Key {
    final int n;
    Key(int n) { this.n = n; }
    public int hashCode() { return n * 7919; }
    public boolean equals(Object o) { return o != null && getClass() == o.getClass() && ((Key) o).n == n; }
    public String toString() { return "k" + n; }
}
void main() { Map<Key, Integer> map = new HashMap<>(); for (int i = 0; i < 40; i++) map.put(new Key(i % 25), i); IO.println(map); }
//// clone copies fields
class Sheep implements Cloneable {
    int age = 1;
    int[] marks = {1};
    public Sheep clone() { try { return (Sheep) super.clone(); } catch (CloneNotSupportedException e) { throw new AssertionError(); } }
}
class Goat { Object copy() throws CloneNotSupportedException { return clone(); } }
void main() throws Exception {
    Sheep a = new Sheep(), b = a.clone();
    b.age++;
    b.marks[0]++;
    IO.println(a.age + " " + a.marks[0]);
    new Goat().copy();
}
//// a field, a method and a class share a name
class size { static int size = 2; static int size() { return size * 3; } }
void main() { IO.println(size.size + size.size()); size size = new size(); IO.println(size.size); }
//// a private constructor and one instance
public class Main {
    static class Only {
        private static Only only;
        private int uses;
        private Only() { System.out.println("made"); }
        static Only get() { return only == null ? only = new Only() : only; }
    }
    public static void main(String[] args) { Only.get().uses++; System.out.println(++Only.get().uses + new Only().uses); }
}
//// statements before super
class Base { Base(int n) { IO.println("base " + n); show(); } void show() {} }
class Checked extends Base {
    final int kept;
    Checked(int n) { if (n < 0) throw new IllegalArgumentException(); int twice = n * 2; kept = n; super(twice); }
    void show() { IO.println(kept); }
}
void main() { new Checked(2); new Checked(-1); }
//// modifiers and annotations that change nothing
@SuppressWarnings({"unused", "all"})
final strictfp class Main {
    private transient volatile int n = 1;
    @Deprecated(since = "1") final synchronized int get(final int more) { return n + more; };
    @SafeVarargs static <T> int count(T... all) { return all.length; }
    static public void main(final String... args) { System.out.println(new Main().get(count(1, 2))); }
};
