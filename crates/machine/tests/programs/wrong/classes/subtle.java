//// a list from two packages
import java.awt.*;
import java.util.*;
public class Main {
    public static void main(String[] args) { List<String> list = new ArrayList<>(); }
}
//// an argument outside its bound in a field
class Box<T extends Number> {}
Box<String> box;
void main() {}
//// an argument that is not comparable to itself
class Tree<T extends Comparable<T>> {}
class Dog {}
void main() {
    Tree<Dog> tree = new Tree<>();
}
//// an override with other type arguments
class A { void m(List<String> l) {} }
class B extends A {
    void m(List<Integer> l) {}
}
void main() {}
//// a raw class's member is erased
class Box<T> { List<String> names() { return null; } }
void main() {
    String s = new Box().names().get(0);
}
//// a raw list in a list of typed lists
void main() {
    List<List> raw = new ArrayList<>();
    List<? extends List<String>> typed = raw;
}
//// a private field through a subclass
class A { private int n; static class B extends A {}
    int get(B b) { return b.n; } }
class Main { void main() {} }
//// an abstract method and a default collide
interface L { default void m() {} }
interface R { void m(); }
abstract class Both implements L, R {}
void main() {}
//// a cast between sealed types
sealed interface Coin {} record Heads() implements Coin {}
void main() {
    Runnable r = (Runnable) (Coin) new Heads();
}
//// a resource that changes
void main() {
    Scanner in = null; in = new Scanner("");
    try (in) {}
}
//// a final field in a lambda before it is set
class A {
    final int n;
    IntSupplier s = () -> n;
    A() { n = 1; }
}
void main() {}
//// a method's name clashes with a record's
void main() {}
record R(int hashCode) {}
//// a constant needs a Long
void main() {
    Long[] all = {1L,
        2};
}
//// a character for an Integer
void main() {
    Integer n = 'a';
}
//// an object less than a number
void main() {
    Object o = 1;
    if (o < 2) {}
}
//// a character label for an Integer
void main() {
    Integer n = 1;
    switch (n) {
        case 'a':
    }
}
