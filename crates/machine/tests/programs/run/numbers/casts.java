//// a fraction to a whole number saturates
void main() {
    for (double d : new double[] {3.99, -3.99, 1e10, -1e10, 1e30, Double.NaN, Double.NEGATIVE_INFINITY, -0.5})
        IO.println((int) d + " " + (long) d + " " + (int) (float) d + " " + (long) (float) d);
}
//// a fraction to a small type goes through int
void main() {
    for (double d : new double[] {300.7, -129.5, 1e10, -1e10, 65601, Double.NaN})
        IO.println((byte) d + " " + (short) d + " " + (int) (char) d + " " + (byte) (float) d);
}
//// narrowing keeps the low bits
void main() {
    long l = 0x1234_5678_9ABC_DEF0L;
    IO.println((int) l + " " + (short) l + " " + (byte) l + " " + (int) (char) l);
}
//// between byte, short and char
void main() {
    byte b = -1;
    char c = (char) b;
    short s = (short) c;
    IO.println((int) c + " " + s + " " + (byte) c + " " + (long) c + " " + (double) c + " " + (int) (char) s);
}
//// a long to a float is rounded once
void main() {
    long l = (1L << 60) + (1L << 36) + 1;
    IO.println((long) (float) l + " " + (long) (float) (double) l);
}
//// a double to a float
void main() {
    for (double d : new double[] {1e40, 1e-50, -1e-50, Math.PI}) IO.println((float) d);
}
//// a cast binds tighter than a product
void main() {
    double d = 2.75;
    int a = 3;
    IO.println((int) d * 2 + " " + (int) (d * 2) + " " + (int) -d + " " + (int) + d + " " + ((a) - 1) + " " + (char) (int) 65.9);
}
//// widening in assignments, calls and returns
double twice(double d) { return d * 2; }
float of(long l) { return l; }
long code(char c) { return c; }
void main() {
    double d = 'a';
    float f = 1L << 40;
    double[] all = {1, 'b', 3L, 4f};
    IO.println(d + " " + f + " " + twice(4) + " " + of(Long.MAX_VALUE) + " " + code('z') + " " + all[1]);
}
//// constants narrow without a cast
byte small() { return 100; }
void main() {
    final int ten = 10;
    byte b = ten * 12;
    short s = 'a';
    char c = 65 + 1;
    byte[] bytes = {1, -128, 'x'};
    Byte boxed = 5;
    Character letter = (byte) 67;
    Short wide = ten;
    IO.println(b + " " + s + " " + c + " " + bytes[2] + " " + boxed + " " + letter + " " + wide + " " + small());
}
//// casts between objects and primitives
void main() {
    Object o = 5, c = 'x';
    Number n = 2.5;
    Integer boxed = 7;
    Comparable<Integer> comparable = 9;
    IO.println((int) o + " " + (char) c + " " + (double) n + " " + (double) boxed + " " + (long) boxed + " " + (Object) 1 + " " + (int) comparable);
}
//// an object is cast only to its own box
void main() {
    Object o = 5;
    IO.println((int) o);
    IO.println((long) o);
}
//// arithmetic on characters
void main() {
    char c = 'a';
    IO.println(c + 1);
    IO.println((char) (c + 1));
    IO.println('a' + 'b' + "c" + 'a' + 'b');
    IO.println('7' - '0');
    for (c = 'x'; c <= 'z'; c++) IO.print(c);
    System.out.println(c++);
    System.out.println(c * 1.5);
}
