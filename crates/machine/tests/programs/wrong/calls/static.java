//// an instance method from main
public class Main {
    void greet() {}
    public static void main(String[] args) {
        greet();
    }
}
//// an instance field from main
public class Main {
    int count;
    public static void main(String[] args) {
        count++;
    }
}
//// this in main
public class Main {
    public static void main(String[] args) {
        System.out.println(this);
    }
}
//// super in a static method
class A {
    static String text() { return super.toString(); }
}
void main() {}
//// an instance method through its class
void main() {
    int n = Scanner.nextInt();
}
//// an instance field through its class
class Dog { int age; }
void main() {
    Dog.age = 1;
}
//// an inner class from main
public class Main {
    class Node {}
    public static void main(String[] args) {
        new Node();
    }
}
//// an inner class from outside
class Outer { class Inner {} }
void main() {
    new Outer.Inner();
}
//// a static class through an object
class Outer { static class Nested {} }
void main() {
    new Outer().new Nested();
}
//// an outer field from a static class
class Outer {
    int n;
    static class Nested { int get() { return n; } }
}
void main() {}
//// an instance field in a static one
class A {
    int n;
    static int twice = n * 2;
}
void main() {}
//// a local variable from a local record
void main() {
    int n = 1;
    record R() { int get() { return n; } }
}
//// this of a class that does not enclose
class A {}
class B {
    Object get() { return A.this; }
}
void main() {}
//// an interface's static method through an object
interface Tool { static void use() {} }
void main() {
    Tool t = null;
    t.use();
}
//// an interface's static method is not inherited
interface Tool { static void use() {} }
class Saw implements Tool {}
void main() {
    Saw.use();
}
//// a static local variable
void main() {
    final static int n = 1;
}
