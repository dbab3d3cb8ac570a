//// a private field
public class Main {
    public static void main(String[] args) { System.out.println(new Dog().age); }
}
class Dog { private int age; }
//// a private method
public class Main {
    public static void main(String[] args) { new Dog().digest(); }
}
class Dog { private void digest() {} }
//// a private constructor
void main() {
    Math m = new Math();
}
//// a superclass's private field
class Animal { private String name; }
class Dog extends Animal {
    String speak() { return name; }
}
class Main { void main() {} }
//// a private class
class Outer { private static class Secret {} }
class Main {
    void main() { Outer.Secret s; }
}
//// the library's private field
void main() {
    IO.println("text".value);
}
//// clone on an object
void main() throws Exception {
    new Object().clone();
}
//// a class of another package that is not public
public class Main {
    public static void main(String[] args) { new a.Tool(); }
}
//// file a/Tool.java
package a; class Tool {}
//// a method of another package that is not public
public class Main {
    public static void main(String[] args) { new a.Tool().use(); }
}
//// file a/Tool.java
package a; public class Tool { void use() {} }
//// a protected field through the superclass
public class Main extends a.Tool {
    void main() { System.out.println(new a.Tool().size); }
}
//// file a/Tool.java
package a; public class Tool { protected int size; }
//// a protected constructor from a subclass's method
public class Main extends a.Tool {
    void main() { new a.Tool(); }
}
//// file a/Tool.java
package a; public class Tool { protected Tool() {} }
