//// one class, several interfaces
interface Walks { String walk(); }
interface Swims { String swim(); }
class Duck implements Swims, Walks { public String walk() { return "waddle"; } public String swim() { return "paddle"; } }
void main() { Walks w = new Duck(); IO.println(w.walk() + ((Swims) w).swim() + w.equals(w)); Runnable r = (Runnable) w; }
//// default, static and private methods
interface Greeter {
    String name();
    default String greet() { return prefix() + name() + mark(); }
    private String prefix() { return "hi "; }
    private static String mark() { return "!"; }
    static Greeter of(String name) { return () -> name; }
}
void main() { IO.println(Greeter.of("Bo").greet()); }
//// a class's method beats a default
interface Named { default String name() { return "default"; } }
class Base { public String name() { return "base"; } }
class Both extends Base implements Named {}
void main() { Named n = new Both(); IO.println(n.name()); }
//// the nearer default wins
interface A { default String m() { return "A"; } }
interface B extends A { default String m() { return "B"; } }
interface C extends A {}
class First implements A {}
class D extends First implements C, B, A {}
void main() { A a = new D(); C c = new D(); IO.println(a.m() + c.m() + new First().m()); }
//// choosing between two defaults
interface L { default String m() { return "L"; } }
interface R { default String m() { return "R"; } }
class Both implements L, R { public String m() { return L.super.m() + R.super.m(); } }
class Lower implements L {}
class Lowest extends Lower { public String m() { return super.m() + "!"; } }
void main() { IO.println(new Both().m() + new Lowest().m()); }
//// an inherited method fulfils an interface
interface Sized { Object size(); }
class Base { public Integer size() { return 4; } }
class Derived extends Base implements Sized {}
void main() { Sized s = new Derived(); IO.println(s.size()); }
//// an abstract class leaves a method to its children
interface Shape { double area(); }
abstract class Solid implements Shape { double volume(double h) { return area() * h; } }
class Cube extends Solid { public double area() { return 4; } }
void main() { Solid s = new Cube(); IO.println(s.volume(2) + s.area()); }
//// sorting by Comparable
class Card implements Comparable<Card> {
    int rank;
    Card(int rank) { this.rank = rank; }
    public int compareTo(Card other) { return other.rank - rank; }
    public String toString() { return "#" + rank; }
}
void main() {
    Card[] cards = {new Card(2), new Card(9), new Card(5)};
    Arrays.sort(cards);
    IO.println(Arrays.toString(cards) + new TreeSet<>(List.of(cards)) + Collections.max(Arrays.asList(cards)));
}
//// a raw Comparable
class Old implements Comparable { int n; public int compareTo(Object o) { return n - ((Old) o).n; } }
void main() { Comparable c = new Old(); IO.println(c.compareTo(new Old())); Comparable s = "text"; s.compareTo(c); }
//// sorting what cannot be compared
class Plain {}
void main() { Arrays.sort(new Plain[] {new Plain(), new Plain()}); }
//// the same method from two interfaces
interface A { Object get(); }
interface B { String get(); }
interface C extends A, B {}
void main() { C c = () -> "both"; A a = c; IO.println(c.get().length() + " " + a.get()); }
