//// sleep without throws
void main() {
    Thread.sleep(10);
}
//// readLine without throws
void main() {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    in.readLine();
}
//// a throw without throws
void main() {
    throw new Exception("no");
}
//// a call of one's own method
void risky() throws Exception {}
void main() {
    try { risky(); } catch (RuntimeException e) {}
}
//// in a field
class A {
    static int risky() throws Exception { return 1; }
    int n = risky();
}
void main() {}
//// from a super constructor
class A { A() throws Exception {} }
class B extends A {}
void main() {}
//// in a lambda
void main() throws Exception {
    Runnable r = () ->
        Thread.sleep(1);
}
//// from closing
class Door implements AutoCloseable { public void close() throws Exception {} }
void main() {
    try (Door d = new Door()) {
    }
}
//// caught but never thrown
void main() {
    try { IO.println(); }
    catch (IOException e) {}
}
//// the wider clause first
void main() {
    try { IO.println(); }
    catch (Exception e) {}
    catch (ArithmeticException e) {}
}
//// related alternatives
void main() {
    try { IO.println(); }
    catch (ArithmeticException | RuntimeException e) {}
}
//// an alternative's parameter is assigned
void main() {
    try { IO.println(); }
    catch (ArithmeticException | NullPointerException e) {
        e = null;
    }
}
//// a string is thrown
void main() {
    throw "oops";
}
//// a throw without new
void main() {
    throw IllegalStateException("oops");
}
//// a string is caught
void main() {
    try { IO.println(); }
    catch (String e) {}
}
//// throws names a plain class
void main() {}
void m() throws String {}
//// a resource that cannot close
void main() {
    try (String s = "") {}
}
//// a resource is assigned
void main() {
    try (Scanner in = new Scanner("")) {
        in = null;
    }
}
//// a generic exception class
class Main { void main() {} }
class Oops<T> extends Exception {}
