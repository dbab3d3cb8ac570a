//// output before a crash is kept
public class Main {
    public static void main(String[] args) {
        System.out.print("no line break");
        System.err.println("not on standard output");
        System.out.println(args[0]);
    }
}
//// exit from deep inside
void down(int n) { if (n == 0) System.exit(42); down(n - 1); IO.println("no"); }
void main() { down(50); }
//// exit with a negative status
void main() { System.exit(-1); }
//// exit in an initializer
public class Main {
    static { System.out.println("early"); System.exit(0); }
    public static void main(String[] args) { System.out.println("no"); }
}
//// a crash in the main class's initializer
public class Main {
    static int[] cells = new int[-1];
    public static void main(String[] args) { System.out.println("no"); }
}
//// input runs out
void main() {
    Scanner in = new Scanner(System.in);
    while (true) IO.println(in.nextInt());
}
//// input
1 2
//// a word where a number belongs
void main() { IO.println(new Scanner(System.in).nextDouble()); }
//// input
ten
//// a wrong format
void main() { System.out.printf("total: %d%n", 2.5); }
//// a checked exception leaves main
void main() throws Throwable { throw new Throwable("plain"); }
//// a printed stack goes to standard error
void main() { try { throw new Exception("x"); } catch (Exception e) { e.printStackTrace(); IO.println("on"); } }
//// recursion without end
int down(int n) { return down(n + 1) + 1; }
void main() { down(0); }
//// a stack overflow is caught, twice
void down() { down(); }
void main() { for (int i = 0; i < 2; i++) try { down(); } catch (StackOverflowError e) { IO.println(e.getMessage()); } }
//// recursion five thousand deep
long sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }
void main() { IO.println(sum(5000)); }
//// toString calls itself
class Loop { public String toString() { return "a" + this; } }
void main() { IO.println(new Loop()); }
//// a class that makes itself
class Nest { Nest inner = new Nest(); }
void main() { new Nest(); }
//// lists that hold each other
void main() {
    List<Object> a = new ArrayList<>(), b = new ArrayList<>();
    a.add(b);
    b.add(a);
    IO.println(a.hashCode());
}
//// an array too large for any heap
void main() {
    try { IO.println(new long[Integer.MAX_VALUE].length); } catch (OutOfMemoryError e) { IO.println("caught"); }
    int[] all = new int[Integer.MAX_VALUE];
}
