//// the first clause that fits
void main() {
    for (RuntimeException thrown : List.of(new NumberFormatException("n"), new IllegalArgumentException("i"), new ArithmeticException()))
        try { throw thrown; }
        catch (NumberFormatException e) { IO.println("number " + e); }
        catch (IllegalArgumentException e) { IO.println("argument " + e.getMessage()); }
        catch (Exception e) { IO.println("any " + e + e.getMessage()); }
}
//// several types in one clause
void main() {
    for (int n = 0; n < 3; n++)
        try { IO.println(new int[] {1 / n}[n - 1]); }
        catch (ArithmeticException | ArrayIndexOutOfBoundsException e) { IO.println(e.getMessage()); }
}
//// through several calls
void down(int n) { try { if (n == 0) throw new IllegalStateException("deep"); down(n - 1); } finally { IO.print(n); } }
void main() { try { down(4); } catch (IllegalStateException e) { IO.println(e.getMessage()); } }
//// one's own exception
class Overdrawn extends Exception {
    final double by;
    Overdrawn(double by) { super("short by " + by); this.by = by; }
}
void withdraw(double amount) throws Overdrawn { if (amount > 5) throw new Overdrawn(amount - 5); }
void main() throws Exception {
    try { withdraw(7); } catch (Overdrawn e) { IO.println(e + " " + e.by); }
    withdraw(9);
}
//// causes
void main() {
    try {
        try { Integer.parseInt("x1"); } catch (NumberFormatException e) { throw new RuntimeException(e); }
    } catch (RuntimeException e) {
        IO.println(e.getMessage() + " / " + e.getCause().getMessage() + " / " + e.getCause().getCause());
    }
}
//// an error is not an exception
void main() {
    try {
        try { throw new AssertionError("a"); } catch (Exception e) { IO.println("no"); }
    } catch (Throwable t) { IO.println(t); }
}
//// a clause does not catch what its neighbour throws
void main() {
    try { throw new IllegalStateException(); }
    catch (IllegalStateException e) { throw new ArithmeticException(); }
    catch (ArithmeticException e) { IO.println("no"); }
    finally { IO.println("finally"); }
}
//// throwing null
void main() {
    RuntimeException none = null;
    try { throw none; } catch (NullPointerException e) { IO.println("caught"); }
    throw null;
}
//// a rethrow is as narrow as its try
void read() throws java.io.IOException {
    try { throw new java.io.IOException("io"); } catch (Exception e) { IO.println("logged"); throw e; }
}
void main() { try { read(); } catch (java.io.IOException e) { IO.println(e); } }
//// an overridden message
class Quiet extends RuntimeException { @Override public String getMessage() { return "hush"; } }
void main() { IO.println(new Quiet()); throw new Quiet(); }
//// the machine's own messages
void main() {
    Object o = "s";
    long zero = 0;
    try { IO.println(1 % zero); } catch (ArithmeticException e) { IO.println(e); }
    try { IO.println((Integer) o); } catch (ClassCastException e) { IO.println(e); }
    try { "abc".charAt(3); } catch (IndexOutOfBoundsException e) { IO.println(e); }
    try { new ArrayList<String>().get(0); } catch (IndexOutOfBoundsException e) { IO.println(e); }
}
//// out of the library and back
void main() {
    List<Integer> list = new ArrayList<>(List.of(2, 1));
    try { list.sort((a, b) -> a / (a - a)); } catch (ArithmeticException e) { IO.println("comparator"); }
    Object bad = new Object() { public String toString() { throw new IllegalStateException(); } };
    try { IO.println("x" + bad); } catch (IllegalStateException e) { IO.println("joined"); }
    try { System.out.printf("a%sb", bad); } catch (IllegalStateException e) { IO.println("formatted"); }
}
//// asking again after bad input
void main() {
    Scanner in = new Scanner(System.in);
    while (true) {
        try { IO.println(in.nextInt() * 2); break; }
        catch (InputMismatchException e) { IO.println("not a number: " + in.next()); }
    }
}
//// input
five 5.0
5
//// a generic exception
<E extends Exception> void raise(E e) throws E { throw e; }
void main() {
    try { raise(new java.io.IOException("checked")); } catch (java.io.IOException e) { IO.println(e.getMessage()); }
    raise(new IllegalStateException());
}
