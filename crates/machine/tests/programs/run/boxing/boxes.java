//// small integers are cached
void main() {
    for (int n : new int[] {-129, -128, 0, 127, 128}) {
        Integer a = n, b = n;
        Long c = (long) n, d = (long) n;
        Short e = (short) n, f = (short) n;
        IO.println((a == b) + " " + (c == d) + " " + (e == f) + " " + a.equals(b) + " " + (a == Integer.valueOf(n)));
    }
}
//// characters, bytes and booleans are cached and fractions are not
void main() {
    Character a = 127, b = 127, c = 128, d = 128;
    Byte e = -128, f = -128;
    Boolean g = true;
    Double h = 0.0, i = 0.0;
    Float j = 1f, k = 1f;
    IO.println((a == b) + " " + (c == d) + " " + (e == f) + " " + (g == Boolean.TRUE) + " " + (h == i) + " " + (j == k));
}
//// a box beside a primitive is compared by value
void main() {
    Integer a = 1000, b = 1000;
    Long l = 1000L;
    IO.println((a == 1000) + " " + (a <= b && a >= b) + " " + (a != b) + " " + (a == 1000.0) + " " + (l == (int) a) + " " + (a == b + 0));
}
//// equals looks at the kind of box
void main() {
    Long l = 1L;
    Character c = 'a';
    Short s = 1;
    IO.println(l.equals(1) + " " + l.equals(1L) + " " + c.equals(97) + " " + s.equals(s + 0) + " " + s.equals(s));
}
//// stepping a box makes a new one
void main() {
    Integer a = 500, b = a, old = a++;
    Character c = 'a';
    Byte small = 127;
    Double d = 1.5;
    c++;
    small++;
    d *= 2;
    a += 5;
    IO.println(a + " " + b + " " + (old == b) + " " + c + " " + small + " " + d + " " + --a);
}
//// unboxing null
void main() {
    Map<String, Integer> counts = new HashMap<>();
    Integer kept = counts.get("a");
    IO.println(kept);
    int count = counts.get("a");
}
//// a null condition
void main() {
    Boolean b = true;
    if (b && !b.equals(false)) IO.println(b ? "yes" : "no");
    while (b) b = false;
    b |= true;
    IO.println(b);
    b = null;
    if (b) IO.println("no");
}
//// a box is unboxed and then widened
double half(double d) { return d / 2; }
void main() {
    Integer i = 5;
    Character c = 'a';
    long l = i;
    int code = c;
    for (double d : List.of(1, 2)) IO.println(d);
    IO.println(half(i) + " " + l + " " + code + " " + -i + " " + ~c + " " + (i << i));
}
//// boxes as an index, a size and a selector
void main() {
    Integer two = 2;
    Character one = 1;
    Byte zero = 0;
    int[] a = new int[two];
    a[one] = 7;
    switch (two) { case 2: IO.println(a[one] + a[zero]); }
    switch (one) { case 1 -> IO.println("one"); default -> IO.println("other"); }
}
//// a primitive becomes its own box
void main() {
    Object[] all = {1, 1L, 1f, 1.0, 'c', true, (byte) 1, (short) 1, 'a' + 1};
    for (Object o : all) IO.println(o.getClass().getName() + " " + o + " " + (o instanceof Number));
}
//// remove by index or by value
void main() {
    List<Integer> list = new ArrayList<>(List.of(5, 1, 0, 2));
    Integer zero = 0;
    char one = 1;
    list.remove(zero);
    IO.println(list);
    list.remove(one);
    IO.println(list);
    list.remove(0);
    IO.println(list);
}
//// boxed NaN and zeros
void main() {
    Double nan = Double.NaN, zero = 0.0, minus = -0.0;
    IO.println(nan.equals(nan) + " " + (nan == nan) + " " + (nan == (double) nan) + " " + zero.equals(minus) + " " + zero.compareTo(minus));
}
//// boxes in arrays and generic fields
class Cell<T> { T value; }
void main() {
    Integer[] counts = {1, null};
    counts[0]++;
    counts[0] <<= 2;
    Cell<Integer> cell = new Cell<>();
    cell.value = 4;
    cell.value++;
    cell.value += 10;
    Cell<String> text = new Cell<>();
    text.value += "x";
    IO.println(counts[0] + " " + cell.value + text.value);
    counts[1]++;
}
//// an object is compared with a primitive's box
void main() {
    Object o = 5;
    Number n = 5;
    IO.println((o == (Object) 5) + " " + (o == n) + " " + n.doubleValue());
}
