//// one equals sign in a condition
void main() {
    int n = 1;
    if (n = 1) {}
}
//// a number as a condition
void main() {
    while (1) {}
}
//// a number as a for's condition
void main() {
    for (int i = 0;
         i + 3; i++) {}
}
//// a number before a question mark
void main() {
    int n = 1;
    n = n ? 1 : 2;
}
//// a chain of comparisons
void main() {
    int n = 1;
    if (0 < n < 10) {}
}
//// or between numbers
void main() {
    int n = 1;
    if (n == 1
        || 2) {}
}
//// or between strings
void main() {
    if ("a".equals("a" || "b")) {}
}
//// strings compared by less
void main() {
    if ("a" < "b") {}
}
//// a string equal to a number
void main() {
    String s = "1";
    if (s == 1) {}
}
//// a character equal to a string
void main() {
    char c = 'y';
    if (c == "y") {}
}
//// a string equal to a character
void main() {
    String s = "y";
    if (s == 'y') {}
}
//// a boolean equal to a number
void main() {
    if (true == 1) {}
}
//// a number equal to null
void main() {
    int n = 0;
    if (n == null) {}
}
//// unrelated objects compared
void main() {
    Integer i = 1; Long l = 1L;
    if (i == l) {}
}
//// a difference after a string
void main() {
    int a = 2, b = 1;
    IO.println("difference: " + a - b);
}
//// a comparison after a string
void main() {
    IO.println("same: " + 1 == 1);
}
//// a string multiplied
void main() {
    IO.println("-" * 10);
}
//// a power of doubles by a caret
void main() {
    double r = 2;
    IO.println(r ^ 2);
}
//// a shifted double
void main() {
    IO.println(1.0 << 2);
}
//// not before a number
void main() {
    int n = 1;
    if (!n == 1) {}
}
//// minus before a string
void main() {
    IO.println(-"5");
}
//// a doubled plus before a string
void main() {
    IO.println("a" + + "b");
}
//// a complemented double
void main() {
    IO.println(~1.5);
}
//// a stepped boolean
void main() {
    boolean b = true;
    b++;
}
//// added booleans
void main() {
    IO.println(true + true);
}
//// added objects
void main() {
    Object a = 1;
    IO.println(a + 1);
}
//// an array added to a number
void main() {
    int[] a = {1}; int sum = 0;
    sum += a;
}
//// a string added to an int
void main() {
    int n = 0;
    n += "1";
}
//// taking from a string
void main() {
    String s = "ab";
    s -= "b";
}
//// a double added to an Integer
void main() {
    Integer n = 0;
    n += 1.5;
}
//// a mask without parentheses
void main() {
    int n = 3;
    if (n & 1 == 1) {}
}
//// nothing joined to a string
void show() {}
void main() {
    IO.println("result: " + show());
}
//// assigning to a sum
void main() {
    int a = 1, b = 2, c;
    a + b = c;
}
//// assigning to a call
void main() {
    "abc".charAt(0) = 'x';
}
//// stepping a literal
void main() {
    int n = 5++;
}
//// a method of an int
void main() {
    int n = 1;
    if (n.equals(1)) {}
}
//// a method of a char
void main() {
    "abc".charAt(0).toUpperCase();
}
//// a method of nothing
void main() {
    IO.println("a").length();
}
//// a string cast to an int
void main() {
    int n = (int) "5";
}
//// an int cast to a string
void main() {
    String s = (String) 5;
}
//// a boolean cast to an int
void main() {
    int n = (int) true;
}
//// an int cast to a Long
void main() {
    Long l = (Long) 5;
}
//// a Long cast to an int
void main() {
    Long l = 5L;
    int n = (int) l;
}
//// a cast between siblings
class Cat {}
class Dog {}
void main() {
    Cat c = (Cat) new Dog();
}
//// a final class cast to an interface
void main() {
    Runnable r = (Runnable) "text";
}
//// an impossible instanceof
void main() {
    String s = "";
    if (s instanceof Integer) {}
}
//// a primitive before instanceof
void main() {
    int n = 1;
    if (n instanceof Integer) {}
}
//// a binding where it may not have matched
void main() {
    Object o = 1;
    if (o instanceof String s
        || s.isEmpty()) {}
}
//// a binding after its if
void main() {
    Object o = 1;
    if (o instanceof String s) {}
    IO.println(s);
}
