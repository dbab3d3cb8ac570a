//// folding follows the run-time rules
void main() {
    IO.println((Integer.MAX_VALUE + 1) + " " + Integer.MIN_VALUE / -1 + " " + (1 << 35) + " " + (-1 >>> 28) + " " + (-1L >>> 28) + " " + -7 % 3);
    IO.println((byte) 200 + " " + (int) 1e20 + " " + (char) 65.7 + " " + (long) Float.NaN + " " + 0.1f * 3 + " " + 1 / -0.0 + " " + (0.0 == -0.0));
}
//// a constant division by zero fails when it runs
void main() {
    IO.println("before");
    IO.println(1 / 0);
}
//// a constant does not initialize its class
class Config {
    static final int SIZE = 3 * 4;
    static final String NAME = "n" + SIZE;
    static final Integer BOXED = 5;
    static { IO.println("initialized"); }
}
void main() {
    IO.println(Config.SIZE + Config.NAME);
    IO.println(Config.BOXED);
}
//// constants refer to later ones
class A { static final int X = B.Y + 1; static final int EARLY = A.LATE * 2; static final int LATE = 21; }
class B { static final int Y = 10; }
void main() {
    switch (11) { case A.X -> IO.println(A.EARLY); default -> IO.println("no"); }
}
//// a cycle of constants is not constant
class A { static final int X = B.Y + 1; }
class B { static final int Y = A.X + 1; }
void main() { IO.println(A.X + " " + B.Y); }
//// a final field with a constant is seen before it is set
abstract class Base { Base() { show(); } abstract void show(); }
class Derived extends Base {
    final int fixed = 5;
    final int computed = "abc".length();
    final String text = "t";
    void show() { IO.println(fixed + " " + computed + " " + text + " " + this.fixed); }
}
void main() { new Derived(); }
//// a constant keeps its declared type
void main() {
    final double d = 1;
    final char c = 65;
    final long l = 'a';
    final var v = 3;
    byte b = v;
    IO.println(d / 2 + " " + c + " " + (l << 40) + " " + b);
}
//// a constant condition decides reachability
static final boolean DEBUG = false;
int forever() {
    final boolean on = true;
    int n = 0;
    while (on) if (++n > 3) return n;
}
void main() {
    if (DEBUG) IO.println("debug");
    int x;
    if (!DEBUG) x = 1;
    IO.println(x + forever());
}
//// an interface's fields are constants
interface Limits { int LOW = 1, HIGH = LOW + 9; List<String> NAMES = new ArrayList<>(); }
class Gauge implements Limits { int span() { return HIGH - LOW; } }
void main() {
    Limits.NAMES.add("a");
    IO.println(new Gauge().span() + " " + Gauge.HIGH + Gauge.NAMES);
}
//// the library's constants are constant
void main() {
    final int top = Byte.MAX_VALUE;
    byte b = top;
    char c = Character.MIN_VALUE + 65;
    switch (Integer.MAX_VALUE) { case Integer.MAX_VALUE: IO.println(b + " " + c + (("" + Math.PI) == "3.141592653589793")); }
}
