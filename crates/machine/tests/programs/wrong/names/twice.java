//// a variable
void main() {
    int n = 1;
    int n = 2;
}
//// a variable in an inner block
void main() {
    int i = 0;
    for (int i = 0; i < 3; i++) {}
}
//// a parameter as a variable
void show(int n) {
    double n = 2;
}
void main() {}
//// two parameters
void show(int n,
          int n) {}
void main() {}
//// a variable in two cases
void main() {
    switch (1) {
        case 1: int n = 1; break;
        case 2: int n = 2;
    }
}
//// a lambda's parameter
void main() {
    String s = "";
    List.of("a").forEach(s -> {});
}
//// a catch's parameter
void main() {
    int e = 0;
    try { e++; }
    catch (Exception e) {}
}
//// a pattern's binding
void main() {
    Object o = 1; String s = "";
    if (o instanceof String s) {}
}
//// a field
int n;
String n;
void main() {}
//// a method
void show(int a) {}
void show(int b) {}
void main() {}
//// a method with another result
int get() { return 1; }
double get() { return 1; }
void main() {}
//// a method with the same erasure
void show(List<String> a) {}
void show(List<Integer> a) {}
void main() {}
//// an array and varargs
void show(int[] a) {}
void show(int... a) {}
void main() {}
//// a constructor
class A {
    A(int a) {}
    A(int b) {}
}
void main() {}
//// a class
public class Main { public static void main(String[] args) {} }
class Dog {}
class Dog {}
//// a class in two files
public class Main { public static void main(String[] args) {} }
class Dog {}
//// file Dog.java

public class Dog {}
//// a local class
void main() {
    class A {}
    class A {}
}
//// a class inside its namesake
class A {
    class A {}
}
void main() {}
//// a constant of an enum
enum Day { MON,
    MON }
void main() {}
//// a type parameter
class Pair<T,
    T> {}
void main() {}
//// a label
void main() {
    again: for (;;)
        again: for (;;) {}
}
//// an interface
class A implements Cloneable,
    Cloneable {}
void main() {}
