//// a missing semicolon
public class Main {
    public static void main(String[] args) {
        int n = 1

        System.out.println(n);
    }
}
//// a missing semicolon after an import
import java.util.Scanner
public class Main { public static void main(String[] args) {} }
//// a missing semicolon after do
void main() {
    do { IO.println(); } while (false)
    IO.println();
}
//// a colon for a semicolon
void main() {
    IO.println():
}
//// a missing parenthesis
void main() {
    IO.println(Math.max(1, 2);
}
//// a parenthesis too many
void main() {
    IO.println(1));
}
//// a missing plus
void main() {
    int n = 1;
    IO.println("n is " n);
}
//// a plus too many
void main() {
    IO.println("n is " + );
}
//// a missing quote
void main() {
    IO.println("hello);
    IO.println("again");
}
//// quotes inside quotes
void main() {
    IO.println("say "hi" now");
}
//// single quotes around a word
void main() {
    IO.println('hello');
}
//// curly quotes
void main() {
    IO.println(“hello”);
}
//// a backslash in a drawing
void main() {
    IO.println("/\_/\ ");
}
//// a comment that never ends
void main() {
    /* to do
    IO.println();
}
//// a comment from another language
void main() {
    # to do
}
//// a missing last brace
public class Main {
    public static void main(String[] args) {
        System.out.println();
    }
//// a brace too many
public class Main {
    public static void main(String[] args) {
    }
    }
}
//// a method inside main
public class Main {
    public static void main(String[] args) {
        System.out.println();
    public static void other() {
    }
}
//// a statement outside any method
public class Main {
    System.out.println("hi");
    public static void main(String[] args) {}
}
//// a loop outside any method
public class Main {
    public static void main(String[] args) {}
    for (int i = 0; i < 1; i++) {}
}
//// a method without a result type
public class Main {
    public static main(String[] args) {}
}
//// else after a stray semicolon
void main() {
    if (true); {
    }
    else {}
}
//// else after two statements
void main() {
    if (true)
        IO.println(1);
        IO.println(2);
    else IO.println(3);
}
//// else with a condition
void main() {
    if (1 > 2) {}
    else (1 < 2) {}
}
//// elseif
void main() {
    if (1 > 2) {}
    elseif (1 < 2) {}
}
//// a condition without parentheses
void main() {
    if 1 > 2 {}
}
//// two conditions without outer parentheses
void main() {
    if (1 > 2) && (2 > 3) {}
}
//// a comparison without its left side
void main() {
    int n = 1;
    if (n > 0 && < 10) {}
}
//// at least, backwards
void main() {
    int n = 1;
    if (n =< 10) {}
}
//// commas in a for
void main() {
    for (int i = 0, i < 3, i++) {}
}
//// an update that does nothing
void main() {
    for (int i = 0; i < 9; i + 2) {}
}
//// two equals signs in an assignment
void main() {
    int n;
    n == 1;
}
//// a declaration as an if's body
void main() {
    if (true)
        int n = 1;
}
//// types in a call
void show(int n) {}
void main() {
    show(int 1);
}
//// a parameter without its type
void main() {}
void show(int a, b) {}
//// a name with a space
void main() {
    int my age = 1;
}
//// a name that starts with a digit
void main() {
    int 2nd = 1;
}
//// a keyword as a name
void main() {
    int class = 1;
}
//// a number too large
void main() {
    long n = 3000000000;
}
//// a month with a leading zero
void main() {
    int month = 09;
}
//// a product without its sign
void main() {
    int n = 2(3 + 4);
}
//// a size in a declaration
void main() {
    int a[5];
}
//// braces after the declaration
void main() {
    int[] a;
    a = {1, 2};
}
//// a size and a list
void main() {
    int[] a = new int[2] {1, 2};
}
//// new without parentheses
void main() {
    Random r = new Random;
}
//// try alone
void main() {
    try { IO.println(); }
    IO.println();
}
//// a case outside its switch
void main() {
    switch (1) { case 1: break; }
    case 2: break;
}
//// arrows and colons mixed
void main() {
    switch (1) {
        case 1 -> {}
        case 2: break;
    }
}
//// an import inside the class
public class Main {
    import java.util.Scanner;
    public static void main(String[] args) {}
}
//// a public local variable
void main() {
    public int n = 1;
}
//// two superclasses
class A {} class B {}
class C extends A, B {}
void main() {}
