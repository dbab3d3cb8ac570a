//// its branches are promoted
void main() {
    boolean yes = true;
    int i = 1;
    IO.println((yes ? 1 : 2.0) + " " + (yes ? i : 2f) + " " + (yes ? 'a' : 1L) + " " + (yes ? (byte) 1 : 'b'));
}
//// a character and a constant stay a character
void main() {
    boolean yes = true;
    int zero = 0;
    final int fixed = 0;
    System.out.println(yes ? 'x' : 0);
    System.out.println(yes ? 'x' : zero);
    System.out.println(yes ? 'x' : fixed);
    System.out.println(yes ? 'x' : 70000);
    System.out.println(!yes ? 'x' : 65);
}
//// two kinds of box are unboxed and promoted
void main() {
    Integer i = 1;
    Double d = 2.0;
    Object o = i > 0 ? i : d;
    Object kept = i > 0 ? (Object) i : d;
    IO.println(o + " " + kept);
}
//// a null box beside a primitive is unboxed
void main() {
    Integer none = null, one = 1;
    boolean yes = true;
    Integer fine = yes ? none : one;
    Integer also = yes ? null : 0;
    IO.println(fine + " " + also);
    Integer broken = yes ? none : 0;
}
//// unlike branches are boxed
void main() {
    for (int i = 0; i < 3; i++) IO.println(i == 0 ? "none" : i == 1 ? 1 : 'c');
    Object o = "".isEmpty() ? true : 0;
    IO.println(o);
}
//// a byte and a short make a short
String kind(byte b) { return "byte"; }
String kind(short s) { return "short"; }
String kind(int i) { return "int"; }
void main() {
    byte b = 1;
    short s = 2;
    IO.println(kind(b > 0 ? b : s) + kind(b > 0 ? b : 5) + kind(b > 0 ? b : 500) + kind(b > 0 ? b : b));
}
//// only one branch runs
int say(int n) { IO.print(n); return n; }
void main() { IO.println(say(1) > 0 ? say(2) > 5 ? say(3) : say(4) : say(5)); }
//// branches share a supertype
interface Pet { String name(); }
class Cat implements Pet { public String name() { return "cat"; } }
class Dog implements Pet { public String name() { return "dog"; } }
void main() {
    for (boolean b : new boolean[] {true, false}) {
        IO.println((b ? new Cat() : new Dog()).name());
        IO.println((b ? "text" : new StringBuilder("builder")).length());
        List<String> list = b ? new ArrayList<>() : new LinkedList<>();
        IO.println(list);
    }
}
//// constant branches narrow
void main() {
    int n = 3;
    byte b = true ? 1 : 2;
    char c = n > 2 ? 'a' : 98;
    IO.println(b + " " + c);
}
//// a switch of numbers is a numeric branch
String kind(int i) { return "int"; }
String kind(double d) { return "double"; }
String kind(Object o) { return "Object"; }
void main() { Integer boxed = 1; IO.println(kind(boxed > 0 ? switch (boxed) { case 1 -> 2; default -> 3; } : boxed)); }
