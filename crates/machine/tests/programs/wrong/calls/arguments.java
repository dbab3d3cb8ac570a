//// too few
int add(int a, int b) { return a + b; }
void main() {
    add(1);
}
//// too many
void greet() {}
void main() {
    greet("Ann");
}
//// in the wrong order
void show(String s, int n) {}
void main() {
    show(
        1,
        "s");
}
//// a double for an int
void show(int n) {}
void main() {
    show(
        2.5);
}
//// a constant is not narrowed for a call
void show(byte b) {}
void main() {
    show(1);
}
//// an element for an array
int sum(int[] a) { return 0; }
void main() {
    int[] a = {1};
    sum(a[0]);
}
//// commas in println
void main() {
    System.out.println("total: ", 5);
}
//// print with nothing
void main() {
    System.out.print();
}
//// printing nothing
void show() {}
void main() {
    System.out.println(show());
}
//// printing null
void main() {
    System.out.println(null);
}
//// three for max
void main() {
    Math.max(1, 2, 3);
}
//// a bound for Math's random
void main() {
    Math.random(10);
}
//// a character for parseInt
void main() {
    Integer.parseInt('5');
}
//// a character for contains
void main() {
    "abc".contains('a');
}
//// a string for isDigit
void main() {
    Character.isDigit("5");
}
//// a scanner of nothing
void main() {
    Scanner in = new Scanner();
}
//// a scanner of the output
void main() {
    Scanner in = new Scanner(System.out);
}
//// an int for a list of doubles
void main() {
    List<Double> list = new ArrayList<>();
    list.add(1);
}
//// no overload fits
void show(int n) {}
void show(String s) {}
void main() {
    show(
        true);
}
//// two overloads fit
void show(int a, double b) {}
void show(double a, int b) {}
void main() {
    show(1, 2);
}
//// null fits two
void show(String s) {}
void show(Integer i) {}
void main() {
    show(null);
}
//// boxed and plain varargs
void show(int... all) {}
void show(Integer... all) {}
void main() {
    show(1);
}
//// a wrong one among varargs
void show(int... all) {}
void main() {
    show(1, 2, "3");
}
//// an inner method hides the outer overloads
void show(int n) {}
class Inner {
    void show() {
        show(1);
    }
}
void main() {}
//// the default constructor is gone
class Dog { Dog(String name) {} }
void main() {
    new Dog();
}
//// a constructor that is a method
class Dog { void Dog(String name) {} }
void main() {
    new Dog("Rex");
}
//// an anonymous interface with arguments
void main() {
    new Runnable(1) { public void run() {} };
}
