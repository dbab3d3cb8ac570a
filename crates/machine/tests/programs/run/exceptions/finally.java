//// the result is fixed before finally
int number() { int n = 1; try { return n; } finally { n = 2; } }
StringBuilder text() { var b = new StringBuilder("a"); try { return b; } finally { b.append("b"); b = null; } }
void main() { IO.println(number() + " " + text()); }
//// a return in finally wins
int replaced() { try { return 1; } finally { return 2; } }
int swallowed() { try { throw new IllegalStateException(); } finally { return 3; } }
void main() { IO.println(replaced() + " " + swallowed()); }
//// break and continue pass through it
void main() {
    outer:
    for (int i = 0; i < 3; i++)
        try {
            for (int j = 0; j < 3; j++)
                try { if (j == 0) continue; if (i == 0) continue outer; if (i == 1) break; break outer; }
                finally { IO.print("j" + j); }
        } finally { IO.println(" i" + i); }
}
//// a jump in finally cancels a return
int count() {
    int n = 0;
    while (true) try { return n; } finally { if (++n < 3) continue; break; }
    return -n;
}
void main() { IO.println(count()); }
//// a throw in finally replaces the first
void main() {
    try { try { throw new IllegalStateException("first"); } finally { throw new ArithmeticException("second"); } }
    catch (RuntimeException e) { IO.println(e.getMessage() + e.getSuppressed().length); }
}
//// finally is outside its own try
int leave() {
    try { return 1; } catch (RuntimeException e) { IO.println("wrongly caught"); return 2; }
    finally { IO.println("once"); if (true) throw new IllegalStateException(); }
}
void main() { leave(); }
//// a try inside finally keeps the pending result
int result() {
    try { return 1; } finally {
        for (int i = 0; i < 2; i++) try { if (i == 0) throw new RuntimeException(); return 2; } catch (RuntimeException e) { IO.println("inner"); } finally { continue; }
    }
}
void main() { IO.println(result()); }
//// a try inside finally keeps the pending exception
void main() {
    try { throw new IllegalStateException(); }
    finally { try { throw new ArithmeticException(); } catch (ArithmeticException e) { IO.println("handled"); } }
}
//// exit skips finally
void main() {
    try { IO.print("leaving"); System.exit(3); } catch (Throwable t) { IO.println("no"); } finally { IO.println("no"); }
}
//// a lambda and a class inside finally
void main() {
    for (int i = 0; i < 2; i++)
        try { if (i == 0) continue; } finally {
            int seen = i;
            class Note { public String toString() { return "note " + seen; } }
            Supplier<Object> s = () -> new Note();
            IO.println(s.get());
        }
}
//// resources close in reverse, before catch
record Door(String name) implements AutoCloseable { public void close() { IO.println("close " + name); } }
void main() {
    try (Door a = new Door("a"); var b = new Door(a.name() + "b");) { throw new IllegalStateException(); }
    catch (IllegalStateException e) { IO.println("catch"); }
    finally { IO.println("finally"); }
}
//// a failure to close is suppressed
class Bad implements AutoCloseable { public void close() throws Exception { throw new Exception("close"); } }
void main() {
    try (Bad a = new Bad(); Bad b = new Bad()) { throw new Exception("body"); }
    catch (Exception e) { IO.println(e.getMessage() + Arrays.toString(e.getSuppressed())); }
    try (Bad a = new Bad(); Bad b = new Bad()) { return; }
    catch (Exception e) { IO.println(e.getMessage() + e.getSuppressed().length); }
}
//// a null resource, an existing one, and one that fails to open
class Door implements AutoCloseable {
    Door(boolean opens) { if (!opens) throw new IllegalStateException(); }
    public void close() { IO.println("closed"); }
}
void main() {
    Door existing = new Door(true);
    for (;;) try (Door none = null; existing) { break; }
    try (Door a = new Door(true); Door b = new Door(false)) { IO.println("no"); }
}
//// a scanner as a resource
void main() {
    try (Scanner in = new Scanner(System.in)) { IO.println(in.nextLine()); }
    new Scanner(System.in).nextLine();
}
//// input
one
two
