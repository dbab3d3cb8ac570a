//// for with several variables and updates
void main() {
    for (int i = 0, j = 10; i < j; i += 2, j--) IO.print(i + ":" + j + " ");
    int k, n;
    for (k = 0, n = 1, IO.print("start "); k < 3; k++, IO.print(n)) n *= 2;
}
//// for with parts left out
void main() {
    int i = 0;
    for (;;) if (++i == 3) break;
    for (; i < 6;) i++;
    for (; i < 9; i++);
    IO.println(i);
}
//// do runs once and continue goes to its condition
void main() {
    int i = 10;
    do IO.println(i); while (i < 5);
    do {
        if (i % 2 == 0) continue;
        IO.println(i);
    } while (--i > 5);
}
//// continue runs the update
void main() {
    for (int i = 0; i < 6; i++) {
        if (i % 3 == 0) continue;
        if (i == 5) break;
        IO.print(i);
    }
}
//// labels on loops
void main() {
    rows:
    for (int r = 0; r < 4; r++) {
        int c = 0;
        columns:
        while (true) {
            do {
                if (c > r) continue rows;
                if (r == 3) break rows;
                IO.print(r + "" + c++ + " ");
                continue columns;
            } while (true);
        }
    }
}
//// labels on blocks and ifs
void main() {
    int block = 1;
    block: {
        IO.println("in");
        if (block == 1) break block;
        IO.println("skipped");
    }
    block: if (block > 0) { break block; }
    one: two: for (int i = 0; i < 2; i++) { if (i == 0) continue two; break one; }
    http://example.invalid
    IO.println("out");
}
//// else belongs to the nearest if
void main() {
    for (int n = 0; n < 3; n++)
        if (n > 0)
            if (n > 1) IO.println("big");
        else IO.println("one");
}
//// a stray semicolon is a body
void main() {
    int n = 0;
    if (n > 5); { IO.println("always"); }
    while (n++ < 3);
    ;;
    IO.println(n);
}
//// for-each reads the array once and each element late
void main() {
    int[] a = {1, 2, 3}, same = a;
    for (int n : a) {
        a = new int[0];
        same[2] = 9;
        n *= 2;
        IO.print(n + " ");
    }
    IO.println(same[0]);
}
//// for-each converts each element
void main() {
    for (long l : new int[] {1}) IO.println(l << 40);
    for (int code : "ab".toCharArray()) IO.println(code);
    for (Object o : new double[] {2}) IO.println(o);
    for (final var row : new Integer[][] {{3}}) for (float f : row) IO.println(f);
}
//// for-each over one's own iterable
class Countdown implements Iterable<Integer> {
    public Iterator<Integer> iterator() {
        IO.print("iterator ");
        return new Iterator<>() {
            int n = 3;
            public boolean hasNext() { IO.print("? "); return n > 0; }
            public Integer next() { return n--; }
        };
    }
}
void main() { for (int n : new Countdown()) IO.print(n + " "); }
//// for-each over null
void main() {
    int[] none = null;
    try { for (int n : none) IO.println(n); } catch (NullPointerException e) { IO.println("array"); }
    List<String> list = null;
    for (String s : list) IO.println(s);
}
//// removing while looping
void main() {
    List<String> list = new ArrayList<>(List.of("a", "b", "c", "d"));
    for (String s : list) if (s.equals("c")) list.remove(s);
    IO.println(list);
    for (String s : list) if (s.equals("a")) list.remove(s);
}
//// a fraction as a counter
void main() { for (double d = 0; d != 1 && d < 1.2; d += 0.1) IO.println(d); }
//// a counter that overflows ends its loop
void main() {
    int turns = 0;
    for (int i = Integer.MAX_VALUE - 2; i > 0; i++) turns++;
    for (byte b = 120; b > 0; b += 3) turns++;
    IO.println(turns);
}
//// the bound is read on every turn
void main() {
    int end = 10;
    for (int i = 0; i < end; i++) { end--; IO.print(i); }
    for (int i = 0; i < 10; i++) { i += 2; IO.print(i); }
}
//// names are reused after their scope
int x = 1;
void main() {
    { int y = 2; IO.println(x + y); }
    { String y = "s"; double x = 0.5; IO.println(y + x + this.x); }
    for (int i = 0; i < 1; i++) IO.println(i);
    for (long i = 5; i < 6; i++) IO.println(i);
    int x = (x = 3) + 1, String = 2;
    IO.println(x + String);
}
//// assertions are off
boolean say() { IO.println("evaluated"); return false; }
void main() {
    assert say();
    assert 1 > 2 : "never";
    IO.println("done");
}
//// variables that are surely assigned
void main() {
    int a, b, c, d, n = 3;
    final int e;
    if (n > 2) a = 1; else a = 2;
    while (true) { b = 2; break; }
    if (n > 0 && (c = n) > 1) IO.println(c);
    if (!(n < 0 || (d = 4) < 0)) IO.println(d);
    switch (n) { case 1: e = 1; break; default: e = 5; }
    int f;
    try { f = 6; } finally { n++; }
    int g;
    if (n > 9) return; else do { g = 7; } while (false);
    int never;
    if (false) IO.println(never);
    IO.println(a + b + e + f + g);
}
//// words that are keywords only in some places
void main() {
    int var = 1, record = 2, sealed = 3, permits = 4, when = 5, module = 6, non = 7, to = 8, yield = 9;
    record = non-sealed;
    IO.println(var + record + permits + when + module + to + yield);
}
//// var takes the type of its value
void main() {
    var i = 7;
    var d = 7.0;
    var c = 'a';
    var list = new ArrayList<String>();
    var any = new ArrayList<>();
    var grid = new int[2][3];
    list.add("s");
    any.add(1);
    any.add("two");
    c += 1;
    for (var n = 0L; n < 1; n++) IO.println(i / 2 + " " + d / 2 + c + list.get(0).length() + any + grid[1].length);
}
//// unnamed variables
void main() {
    int count = 0;
    for (var _ : List.of(1, 2)) count++;
    int _ = count++, _ = count++;
    BinaryOperator<Integer> constant = (_, _) -> 7;
    try { Integer.parseInt("x"); } catch (NumberFormatException _) { IO.println(count + constant.apply(1, 2)); }
}
