//// the nearest wider primitive
void m(short x) { IO.print("short "); }
void m(int x) { IO.print("int "); }
void m(float x) { IO.print("float "); }
void m(double x) { IO.print("double "); }
void main() { byte b = 1; m(b); m('c'); m(1L); m(1f); m(1.0); m(b + b); }
//// widening, then boxing, then varargs
void a(long x) { IO.print("long "); }
void a(Integer x) { IO.print("Integer "); }
void b(Object x) { IO.print("Object "); }
void b(int... x) { IO.print("varargs "); }
void c(int x) { IO.print("int "); }
void c(Object x) { IO.print("Object "); }
void main() { Integer boxed = 1; a(1); a(boxed); b(1); b(); c(boxed); c(1L); a(Short.valueOf((short) 1)); }
//// the declared type chooses
void m(Object o) { IO.print("Object "); }
void m(CharSequence s) { IO.print("CharSequence "); }
void m(String s) { IO.print("String "); }
void main() { Object o = "s"; m(o); m("s"); m(new StringBuilder()); m(null); m((Object) null); }
//// overloading across a hierarchy
class A { String m(A a) { return "AA"; } String n(int i) { return "int"; } }
class B extends A { String m(A a) { return "BA"; } String m(B b) { return "BB"; } String n(double d) { return "double"; } }
void main() { B b = new B(); A a = b; IO.println(a.m(b) + b.m(a) + b.m(b) + b.n(1)); }
//// two parameters
void m(int a, double b) { IO.print("id "); }
void m(double a, double b) { IO.print("dd "); }
void m(long a, int b) { IO.print("li "); }
void main() { m(1, 2.0); m(1f, 2); m(1L, 2); m(1L, 2L); }
//// the library's overloads
void main() {
    IO.println(Math.max(1, 2L) + " " + Math.max(1, 2f) + " " + Math.abs('a') + " " + Math.round(2.5f) + " " + Math.round(1L << 40) + " " + Math.min(1, 2.0));
    IO.println(new StringBuilder('a').append('b').append(1 + 'b').append((short) 3).append(1f) + String.valueOf((Object) null) + "abc".indexOf(98));
}
//// a generic method is less specific
<T> void m(T t) { IO.print("T "); }
<T extends Number> void m(T t) { IO.print("Number "); }
void m(Integer i) { IO.print("Integer "); }
<T> void m(List<T> l) { IO.print("List "); }
<T> void pass(T t) { m(t); }
void main() { m("s"); m(1.0); m(1); m(new ArrayList<String>()); pass(1); }
//// overloaded constructors
class V { V(char c) { IO.print("char "); } V(int i) { IO.print("int "); } V(Object... o) { IO.print(o.length + " "); } }
void main() { new V('a'); new V((byte) 1); new V(1L); new V(); new V("a", 1); }
//// arrays choose an overload
void m(Object o) { IO.print("Object "); }
void m(Object[] o) { IO.print("Object[] "); }
void m(long[] o) { IO.print("long[] "); }
void main() { m(new int[0]); m(new String[0]); m(new int[0][]); m(new long[0]); }
//// an inaccessible overload is passed over
public class Main { public static void main(String[] args) { new Other().m(1); } }
class Other { private void m(int i) { System.out.println("int"); } void m(long l) { System.out.println("long"); } }
//// varargs take none, some or an array
int sum(String label, int... all) { int n = 0; for (int i : all) n += i; IO.print(label + all.length + " "); return n; }
void main() { IO.println(sum("a") + sum("b", 1) + sum("c", 1, 'a', (byte) 2) + sum("d", new int[] {4, 5})); }
//// what becomes an array of objects
void m(Object... all) { IO.println(all == null ? "null" : all.length); }
void main() { m((Object[]) null); m((Object) null); m(new String[3]); m(new int[3]); m((Object) new String[3]); m(null, null); m(null); }
//// the most specific varargs
void m(int... all) { IO.print("int "); }
void m(double... all) { IO.print("double "); }
void n(String s, Object... all) { IO.print("objects "); }
void n(String s, String... all) { IO.print("strings "); }
void main() { m(); m(1, 2); m(1, 2f); n("a"); n("a", "b"); n("a", 1); }
//// generic varargs make an array of the inferred type
<T> T[] all(T... items) { return items; }
void main() {
    String[] strings = all("a", "b");
    IO.println(strings.getClass().getSimpleName() + all(1, 2).getClass().getSimpleName() + Arrays.asList(new int[2]).size());
}
//// many parameters of mixed sizes
String m(byte a, long b, char c, double d, String e, float f, boolean g, long h, short i, Object j) { return "" + a + b + c + d + e + f + g + h + i + j; }
void main() { IO.println(m((byte) 1, 2, 'c', 4, "e", 6, true, 1L << 40, (short) 9, m((byte) 0, 0, 'x', 0, null, 0, false, 0, (short) 0, 0))); }
//// methods that call each other
boolean even(int n) { return n == 0 || odd(n - 1); }
boolean odd(int n) { return n != 0 && even(n - 1); }
int ackermann(int m, int n) { return m == 0 ? n + 1 : ackermann(m - 1, n == 0 ? 1 : ackermann(m, n - 1)); }
void main() { IO.println(even(101) + " " + ackermann(2, 3)); }
