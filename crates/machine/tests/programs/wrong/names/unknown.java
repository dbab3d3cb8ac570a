//// a variable that was never declared
void main() {
    int a = 1;
    total = a + 1;
}
//// a variable in another case
void main() {
    int myAge = 1;
    IO.println(myage);
}
//// a variable before its declaration
void main() {
    IO.println(n);
    int n = 1;
}
//// a counter after its loop
void main() {
    for (int i = 0; i < 3; i++) {}
    IO.println(i);
}
//// a counter after a stray semicolon
void main() {
    for (int i = 0; i < 3; i++);
        IO.println(i);
}
//// a variable of a do's body in its condition
void main() {
    do {
        int guess = 1;
    } while (guess != 1);
}
//// a variable of try in catch
void main() {
    try { int n = 1; }
    catch (Exception e) { IO.println(n); }
}
//// a variable of another method
void other() { int n = 1; }
void main() {
    IO.println(n);
}
//// text without quotes
void main() {
    String answer = "no";
    if (answer.equals(yes)) IO.println("good");
}
//// string in lower case
public class Main {
    public static void main(string[] args) {}
}
//// system in lower case
void main() {
    system.out.println("hi");
}
//// a misspelt println
void main() {
    System.out.printn("hi");
}
//// println without out
void main() {
    System.println("hi");
}
//// println alone
void main() {
    println("hi");
}
//// Scanner without its import
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
    }
}
//// Arrays without its import
public class Main {
    public static void main(String[] args) {
        Arrays.sort(args);
    }
}
//// a misspelt method of a string
void main() {
    String s = "text";
    IO.println(s.lenght());
}
//// a string's length without parentheses
void main() {
    String s = "text";
    IO.println(s.length);
}
//// an array's length with parentheses
void main() {
    int[] a = {1};
    IO.println(a.length());
}
//// a list's length
void main() {
    ArrayList<String> a = new ArrayList<>();
    IO.println(a.length());
}
//// nextString
void main() {
    Scanner in = new Scanner(System.in);
    String s = in.nextString();
}
//// nextChar
void main() {
    char c = new Scanner(System.in)
        .nextChar();
}
//// pi in lower case
void main() {
    IO.println(Math.pi);
}
//// sqrt without Math
void main() {
    IO.println(sqrt(4));
}
//// a constructor without new
void main() {
    Scanner in = Scanner(System.in);
}
//// a variable called like a method
void main() {
    int a = 2, b = 3;
    IO.println(a(b + 1));
}
//// a method used like a variable
int size() { return 1; }
void main() {
    IO.println(size);
}
//// a class used like a variable
void main() {
    Object o = String;
}
//// types from other languages
void main() {
    bool done = false;
}
//// True with a capital
void main() {
    boolean done = True;
}
//// a class that is in no file
public class Main {
    public static void main(String[] args) {
        Dog dog = new Dog();
    }
}
//// a subclass's method through its superclass
class Animal {}
class Dog extends Animal { void bark() {} }
void main() {
    Animal a = new Dog();
    a.bark();
}
//// a method of an element of a raw list
void main() {
    ArrayList list = new ArrayList();
    list.get(0).length();
}
//// an unknown result type
void main() {}
Widget make() { return null; }
//// an unknown superclass
void main() {}
class Dog extends Animal {}
//// an unknown exception
void main() {
    try { IO.println(); }
    catch (OopsException e) {}
}
//// an unknown member class
void main() {
    Map.Item<String, String> item;
}
//// an unknown constant of an enum
enum Day { MON }
void main() {
    Day d = Day.Mon;
}
//// a constant without its enum
enum Day { MON }
void main() {
    Day d = MON;
}
//// a member of an anonymous class from outside
void main() {
    Object o = new Object() { int n; };
    o.n = 1;
}
//// a local class before its declaration
void main() {
    new Late();
    class Late {}
}
//// an unknown annotation
class A {
    @override
    public String toString() { return ""; }
}
void main() {}
//// a signature is checked before an earlier body
void main() {
    int n = "text";
}
void later(Widget w) {}
//// the fault is in the second file
public class Main { public static void main(String[] args) { new Dog().speak(); } }
//// file Dog.java
public class Dog {
    void speak() {
        System.out.println(name);
    }
}
//// the fault is in a method that nothing calls
void main() {}
void unused() {
    missing();
}
