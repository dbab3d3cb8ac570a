//// a semicolon for a body
public class Main {
    public static void main(String[] args);
    {
    }
}
//// an abstract method with a body
abstract class A {
    abstract void m() {}
}
void main() {}
//// an interface's method with a body
interface A {
    void m() {}
}
void main() {}
//// a default without a body
interface A {
    default void m();
}
void main() {}
//// a default in a class
class A {
    default void m() {}
}
void main() {}
//// a private class at the top
class Main { void main() {} }
private class A {}
//// a static class at the top
class Main { void main() {} }
static class A {}
//// public and private
class A {
    public private int n;
}
void main() {}
//// abstract and final
void main() {}
abstract final class A {}
//// abstract and private
abstract class A {
    private abstract void m();
}
void main() {}
//// abstract and static
abstract class A {
    abstract static void m();
}
void main() {}
//// an abstract field
abstract class A {
    abstract int n;
}
void main() {}
//// a protected method in an interface
interface A {
    protected void m();
}
void main() {}
//// a private field in an interface
interface A {
    private int N = 1;
}
void main() {}
//// a compact file without main

void greet() {}
//// a false functional interface
void main() {}
@FunctionalInterface
interface Two { void a(); void b(); }
//// Override on a field
class A {
    @Override int n;
}
void main() {}
//// an enum is made
enum Day { MON }
void main() {
    new Day();
}
//// an enum is extended
enum Day { MON }
class Holiday extends Day {}
void main() {}
//// an enum's public constructor
enum Day { MON;
    public Day() {}
}
void main() {}
//// a constant without its arguments
enum Coin {
    PENNY(1),
    DIME;
    Coin(int cents) {}
}
void main() {}
//// a constant lacks an abstract method
void main() {}
enum Op {
    ADD { int apply() { return 1; } },
    SUB;
    abstract int apply();
}
//// an enum's constructor reads its static
enum Day { MON;
    static int count;
    Day() { count++; }
}
void main() {}
//// an enum's constructor calls super
enum Day { MON;
    Day() { super(); }
}
void main() {}
//// an enum declares values
enum Day { MON;
    static Day[] values() { return null; }
}
void main() {}
//// a record's component is assigned
record Point(int x) {}
void main() {
    new Point(1).x = 2;
}
//// a record has no getters
record Point(int x) {}
void main() {
    new Point(1).getX();
}
//// a record's constructor does not delegate
record Point(int x, int y) {
    Point(int x) { }
}
void main() {}
//// a record's constructor renames a component
record Point(int x) {
    Point(int a) { x = a; }
}
void main() {}
//// a compact constructor assigns a field
record Point(int x) {
    Point { this.x = x; }
}
void main() {}
//// a compact constructor returns
record Point(int x) {
    Point { if (x < 0) return; }
}
void main() {}
//// an accessor that is not public
record Point(int x) {
    int x() { return x; }
}
void main() {}
//// an accessor of another type
record Point(int x) {
    public long x() { return x; }
}
void main() {}
//// a public record's hidden constructor
public record Point(int x) {
    Point {}
}
void main() {}
//// a record is extended
record Point(int x) {}
class Pixel extends Point { Pixel() { super(1); } }
void main() {}
