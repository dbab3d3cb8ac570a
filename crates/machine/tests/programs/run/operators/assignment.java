//// compound assignment casts its result
void main() {
    int i = 5;
    i += 2.9;
    IO.println(i);
    i *= 1.5;
    IO.println(i);
    i -= 0.5;
    IO.println(i);
    i /= 0.0;
    IO.println(i);
    i += 1L << 32 | 1;
    IO.println(i);
    i %= 2.5f;
    IO.println(i);
}
//// compound assignment on small types
void main() {
    byte b = 100;
    short s = 30000;
    char c = 'a';
    IO.println((b += 100) + " " + (s *= 2) + " " + (c += 1.5) + " " + (c ^= 32) + " " + (b >>>= 1) + " " + (s >>>= 10) + " " + (b /= -1));
}
//// compound assignment of a float works in double
void main() {
    float f = 16777216f;
    f += 1.0000001;
    long l = Long.MAX_VALUE - 5;
    l += 0f;
    int i = 16777217;
    i += 0f;
    IO.println(f + " " + l + " " + i);
}
//// compound shifts with a long count
void main() {
    int i = 1;
    long l = 1;
    i <<= 35L;
    l <<= 35;
    IO.println(i + " " + l + " " + (l >>= 99L));
}
//// the target is read before the right side
void main() {
    int x = 1;
    x += (x = 10) * 2;
    IO.println(x);
    x -= x++ + ++x;
    IO.println(x);
    String s = "a";
    s += s = "b";
    IO.println(s);
}
//// a variable assigned its own increment
void main() {
    int i = 3;
    i = i++;
    IO.println(i);
    i = i++ + i++ * i--;
    IO.println(i);
    i = ++i + i;
    IO.println(i);
}
//// a chain of assignments
void main() {
    int a, b;
    long c;
    double d;
    d = c = a = b = 'A';
    a += b -= 5;
    IO.println(a + " " + b + " " + c + " " + d);
}
//// the place is worked out once
int calls;
int[] cells = {1, 2, 3};
int[] cells() { calls++; return cells; }
int next() { return calls++ % 3; }
void main() {
    cells()[next()] += 10;
    cells()[next()]++;
    --cells()[next()];
    IO.println(Arrays.toString(cells) + calls);
}
//// a field's owner is worked out once
class Box { long n; String s = ""; }
Box box = new Box();
Box get() { IO.println("get"); return box; }
void main() {
    get().n += 5;
    IO.println(get().n++);
    get().s += 1;
    IO.println(box.n + box.s);
}
//// a field is read before a call changes it
static int total = 1;
int count = 1;
int bump() { total += 100; count += 100; return 5; }
void main() {
    total += bump();
    count += bump();
    IO.println(total + " " + count + " " + (total + bump() + total));
}
//// compound assignment of booleans
void main() {
    boolean b = true;
    boolean[] flags = {false};
    IO.println((b &= false) + " " + (b |= true) + " " + (b ^= true) + " " + (flags[0] ^= true));
    if (b = !b) IO.println("assigned");
}
//// anything may be added to a string
void main() {
    String s = null;
    s += null;
    s += 1;
    s += 'c';
    s += 1 + 2;
    s += 2.5f;
    s += true;
    s += 'a' + 1;
    Object o = "o";
    o += "!";
    String[] parts = new String[1];
    parts[0] += 7L;
    IO.println(s + o + parts[0]);
}
//// elements of every type are stepped
void main() {
    byte[] b = {127};
    char[] c = {'y'};
    short[] s = {-1};
    long[] l = {1L << 40};
    float[] f = {.5f};
    double[] d = {.25};
    IO.println(b[0]++ + " " + ++c[0] + " " + (s[0] >>>= 1) + " " + l[0]-- + " " + (f[0] *= 3) + " " + --d[0] + " " + b[0]);
}
//// parentheses around a target
void main() {
    int x = 1;
    int[] a = {1};
    (x) = 4;
    (x)++;
    ((a[0])) += x;
    IO.println(x + " " + a[0]);
}
//// a swap by exclusive or in one statement
void main() {
    int a = 3, b = 9;
    a ^= b ^= a ^= b;
    IO.println(a + " " + b);
    a = b + (b = a) * 0;
    IO.println(a + " " + b);
}
