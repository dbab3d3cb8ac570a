//// a sum that was never started
void main() {
    int sum;
    sum += 1;
}
//// an if without an else
void main() {
    String grade; int n = 1;
    if (n > 0) grade = "A"; else if (n <= 0) grade = "B";
    IO.println(grade);
}
//// a switch without a default
void main() {
    int days;
    switch (1) { case 1: days = 31; }
    IO.println(days);
}
//// set only in a loop
void main() {
    int last;
    for (int i = 0; i < 3; i++) last = i;
    IO.println(last);
}
//// a loop's condition
void main() {
    int guess;
    while (guess != 7) guess = 7;
}
//// set only in a try
void main() {
    int n;
    try { n = Integer.parseInt("1"); } catch (Exception e) {}
    IO.println(n);
}
//// an array that was never made
void main() {
    int[] a;
    a[0] = 1;
}
//// set behind an or
void main() {
    int n;
    if ("".isEmpty() || (n = 1) > 0)
        IO.println(n);
}
//// skipped by a break
void main() {
    int n;
    do { if ("".isEmpty()) break; n = 1; } while (false);
    IO.println(n);
}
//// a final variable is assigned
void main() {
    final int MAX = 1;
    MAX = 2;
}
//// a final field is stepped
static final int MAX = 1;
void main() {
    MAX++;
}
//// a final parameter is assigned
void show(final int n) {
    n = 1;
}
void main() {}
//// the library's constant is assigned
void main() {
    Math.PI = 3;
}
//// a blank final is assigned twice
void main() {
    final int n;
    n = 1;
    n = 2;
}
//// a blank final is assigned in a loop
void main() {
    final int n;
    for (int i = 0; i < 1; i++)
        n = i;
}
//// a final field is never set
class Dog {
    final String name;
}
void main() {}
//// one constructor skips a final field
class Dog {
    final String name;
    Dog(String name) { this.name = name; }
    Dog() {
    }
}
void main() {}
//// a setter for a final field
class Dog {
    final String name;
    Dog() { name = ""; }
    void rename() { this.name = "x"; }
}
void main() {}
//// a static final is never set
class A {
    static final int N;
}
void main() {}
//// a lambda reads a counter
void main() {
    for (int i = 0; i < 1; i++) {
        Runnable r = () -> IO.println(i);
    }
}
//// a lambda changes a variable
void main() {
    int sum = 0;
    List.of(1).forEach(n -> sum += n);
}
//// an anonymous class reads a variable that changes later
void main() {
    int n = 0;
    new Object() { int get() { return n; } };
    n = 1;
}
//// a type fault comes before an earlier missing value
void main() {
    int n;
    IO.println(n);
    String s = 5;
}
