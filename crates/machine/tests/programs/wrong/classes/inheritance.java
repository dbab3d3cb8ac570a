//// an interface's method is missing
interface Shape { double area(); }
class Square implements Shape {}
void main() {}
//// an abstract method is missing
abstract class Shape { abstract double area(); }
class Square extends Shape {
    double area(int side) { return 1; }
}
void main() {}
//// compareTo takes the wrong type
void main() {}
class Card implements Comparable {
    public int compareTo(Card other) { return 0; }
}
//// an anonymous class lacks a method
void main() {
    Runnable r = new Runnable() {
    };
}
//// an abstract method in a plain class
void main() {}
class Shape {
    abstract double area();
}
//// an abstract class is made
abstract class Shape {}
void main() {
    new Shape();
}
//// an interface is made
void main() {
    List<String> list = new List<>();
}
//// an implementation that is not public
interface Shape { double area(); }
class Square implements Shape {
    double area() { return 1; }
}
void main() {}
//// toString that is not public
class Dog {
    String toString() { return ""; }
}
void main() {}
//// toString that returns nothing
class Dog {
    public void toString() {}
}
void main() {}
//// a static toString
class Dog {
    public static String toString() { return ""; }
}
void main() {}
//// an inherited implementation that is not public
class Base { void run() {} }
class Job extends Base implements Runnable {}
void main() {}
//// another primitive result
class A { long get() { return 1; } }
class B extends A {
    int get() { return 1; }
}
void main() {}
//// an override throws more
class A { void run() {} }
class B extends A {
    void run() throws Exception {}
}
void main() {}
//// a final method is overridden
class A { final void run() {} }
class B extends A {
    void run() {}
}
void main() {}
//// getClass is overridden
class Student {
    public String getClass() { return "maths"; }
}
void main() {}
//// a static method is overridden
class A { static void run() {} }
class B extends A {
    void run() {}
}
void main() {}
//// Override on an overload
class Dog {
    @Override
    public boolean equals(Dog other) { return true; }
}
void main() {}
//// a final class is extended
void main() {}
class Text extends String {}
//// an interface is extended
void main() {}
class Job extends Runnable {}
//// a class is implemented
class Animal {}
class Dog implements Animal {}
void main() {}
//// an interface extends a class
class Animal {}
interface Pet extends Animal {}
void main() {}
//// a class extends itself
void main() {}
class A extends A {}
//// classes extend each other
void main() {}
class A extends B {}
class B extends A {}
//// interfaces extend each other
void main() {}
interface A extends B {}
interface B extends A {}
//// a class extends its own member
class Main { void main() {} }
class A extends A.B { static class B {} }
//// two defaults collide
interface L { default void m() {} }
interface R { default void m() {} }
class Both implements L, R {}
void main() {}
//// two results collide
interface L { int m(); }
interface R { void m(); }
interface Both extends L, R {}
void main() {}
//// an ambiguous field
interface L { int N = 1; }
interface R { int N = 2; }
class Both implements L, R {
    int n = N;
}
void main() {}
//// a default for a method of Object
interface Named {
    default String toString() { return ""; }
}
void main() {}
//// an abstract method through super
abstract class A { abstract void m(); }
class B extends A {
    void m() { super.m(); }
}
void main() {}
//// a class that is not permitted
sealed interface Coin permits Heads {}
final class Heads implements Coin {}
final class Edge implements Coin {}
void main() {}
//// a permitted class that is left open
sealed interface Coin permits Heads {}
class Heads implements Coin {}
void main() {}
//// a permitted class that does not extend
final class Heads {}
sealed interface Coin permits Heads {}
void main() {}
//// a sealed class with no subclass
void main() {}
sealed class Coin {}
//// an anonymous subclass of a sealed type
sealed interface Coin {}
record Heads() implements Coin {}
void main() {
    new Coin() {};
}
