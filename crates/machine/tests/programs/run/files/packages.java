//// two files
public class Main { public static void main(String[] args) { System.out.println(new Dog("Rex").speak()); } }
//// file Dog.java
public class Dog { private String name; public Dog(String name) { this.name = name; } String speak() { return name + " barks"; } }
//// a package line
package school.week1;

public class Main { public static void main(String[] args) { System.out.println(new Main().getClass().getName() + school.week1.Main.class.getSimpleName()); } }
//// imports by name, on demand and static
import pets.Dog;
import tools.*;
import static tools.Maths.twice;
import static pets.Dog.Size.*;

public class Main { public static void main(String[] args) { System.out.println(new Dog().size == BIG ? twice(Maths.TEN) : new pets.Dog.Tag()); } }
//// file pets/Dog.java
package pets;

public class Dog { public enum Size { SMALL, BIG } public static class Tag {} public Size size = Size.BIG; }
//// file tools/Maths.java
package tools;

public class Maths { public static final int TEN = 10; public static int twice(int n) { return 2 * n; } }
//// protected members across packages
public class Main extends base.Base {
    Main() { super(3); }
    protected String hook() { return "main" + n + super.hook(); }
    public static void main(String[] args) { System.out.println(new Main().run() + new Main().n + shared()); }
}
//// file base/Base.java
package base;

public class Base { protected int n; protected Base(int n) { this.n = n; } protected String hook() { return "base"; } protected static int shared() { return 1; } public String run() { return hook(); } }
//// a package's method is not overridden from outside
public class Main extends base.Base {
    String who() { return "main"; }
    public static void main(String[] args) { System.out.println(new Main().ask() + new Main().who()); }
}
//// file base/Base.java
package base;

public class Base { String who() { return "base"; } public String ask() { return who(); } }
//// static imports from the library
import static java.lang.Math.*;
import static java.lang.System.out;
import java.util.Map.Entry;

public class Main { public static void main(String[] args) { Entry<String, Double> e = java.util.Map.entry("r", sqrt(16) + abs(-PI)); out.println(e); } }
//// one's own class hides the library's
import java.util.*;

public class Main { public static void main(String[] args) { System.out.println(new Random().nextInt() + Math.abs(-1) + new Stack().name + java.lang.Math.abs(-1)); } }
class Random { int nextInt() { return 4; } }
class Math { static int abs(int n) { return 100; } }
class Stack { String name = "own"; }
//// one's own class named String or Object
public class Main { public static void main(java.lang.String[] args) { System.out.println("s" + new String().n + new Object().n); } }
class String { int n = 1; }
class Object { int n = 2; }
//// imports that are unused or repeated
import java.util.Scanner;
import java.util.Scanner;
import java.lang.*;
import java.io.*;
import java.text.*;

public class Main { public static void main(String args[]) throws IOException { System.out.println(args.length); } }
//// a module import
import module java.base;

public class Main { public static void main(String[] args) { System.out.println(new ArrayList<>(List.of(BigInteger.TEN))); } }
//// main is not in the first class
class Helper { static String text() { return "helped"; } }
public class Main { public static void main(String[] args) { System.out.println(Helper.text()); } }
//// a class that is not public has any name
class Exercise3 { public static void main(String[] args) { System.out.println("three"); } }
//// main is called again
public class Main { static int runs; public static void main(String[] args) { System.out.println(args.length); if (++runs < 3) main(new String[runs]); } static void main(int n) {} }
//// an instance main
class Main { int n = 1; Main() { n++; } void main() { System.out.println(n); } }
//// main with arguments is preferred
class Main { static void main() { System.out.println("without"); } void main(String[] args) { System.out.println("with"); } }
//// main is inherited
public class Main extends Base { static { System.out.println("main's class"); } }
class Base { public static void main(String[] args) { System.out.println("inherited"); } }
//// main in an enum
public enum Main { A, B; public static void main(String[] args) { System.out.println(B); } }
//// main in an interface
interface Main { static void main(String[] args) { System.out.println("interface"); } }
//// a compact file reads lines
String greeting = "Hello, ";
void main() { String name = IO.readln("Name? "); IO.println(greeting + name); IO.print(IO.readln()); IO.println(); IO.println(IO.readln()); }
//// input
Ann
last
