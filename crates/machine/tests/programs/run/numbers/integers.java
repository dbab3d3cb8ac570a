//// int overflow wraps
void main() {
    int max = Integer.MAX_VALUE, min = Integer.MIN_VALUE;
    IO.println((max + 1) + " " + (min - 1) + " " + max * 2 + " " + max * max + " " + -min);
}
//// long overflow wraps
void main() {
    long max = Long.MAX_VALUE, min = Long.MIN_VALUE;
    IO.println((max + 1) + " " + (min - 1) + " " + max * 3 + " " + -min);
}
//// the smallest value divided by minus one
void main() {
    int i = Integer.MIN_VALUE, one = -1;
    long l = Long.MIN_VALUE;
    IO.println(i / one + " " + i % one + " " + l / one + " " + l % one);
}
//// division truncates and the remainder follows the dividend
void main() {
    for (int a : new int[] {7, -7, 0, 1, -8})
        for (int b : new int[] {2, -2, 8}) IO.println(a / b + " " + a % b + " " + (long) a / b + " " + (long) a % b);
}
//// division by a literal power of two
void main() {
    for (int a = -9; a <= 9; a += 3) IO.println(a / 2 + " " + a % 2 + " " + a / 4 + " " + a % 4 + " " + a / -1 + " " + a % 1);
}
//// a product overflows before it is widened
void main() {
    int days = 365;
    long wrong = days * 24 * 60 * 60 * 1000, right = days * 24L * 60 * 60 * 1000;
    IO.println(wrong + " " + right);
}
//// a shift uses only the low bits of its count
void main() {
    int i = -123456789;
    long l = -1234567890123456789L;
    for (int n : new int[] {0, 1, 31, 32, 33, 63, 64, 65, -1, -33})
        IO.println((i << n) + " " + (i >> n) + " " + (i >>> n) + " " + (l << n) + " " + (l >> n) + " " + (l >>> n));
}
//// a long count does not make a shift long
void main() {
    long count = 33;
    int one = 1;
    int shifted = one << count;
    IO.println(shifted + " " + (1 << 33L) + " " + (1L << count));
}
//// bytes and shorts are promoted before a shift
void main() {
    byte b = -16;
    short s = -16;
    char c = 0xFFF0;
    IO.println((b >>> 2) + " " + (s >>> 2) + " " + (c >> 2) + " " + (b << 8) + " " + ((b & 0xFF) >>> 2));
}
//// bitwise operators
void main() {
    int a = 0b1100, b = -6;
    long wide = 0xF0F0F0F0F0L;
    IO.println((a & b) + " " + (a | b) + " " + (a ^ b) + " " + ~a + " " + (wide & b) + " " + (wide | b) + " " + ~wide);
}
//// literals in every base
void main() {
    IO.println(0x7fffffff + " " + 0xFFFFFFFF + " " + 0x80000000 + " " + 017 + " " + 00 + " " + 0b101 + " " + 1_000_000);
    IO.println(0xFFFFFFFFL + " " + 0xFFFFFFFFFFFFFFFFL + " " + 037777777777 + " " + 0B1l + " " + 0_7 + " " + 0XaB);
    IO.println(-2147483648 + " " + -9223372036854775808L + " " + - 2147483648);
}
//// unary operators promote
void main() {
    byte b = -128;
    char c = 'a';
    IO.println(-b + " " + +c + " " + -c + " " + ~c + " " + - -b + " " + -~b);
}
//// small types wrap when stepped
void main() {
    byte b = 127;
    short s = -32768;
    char c = 0;
    b++;
    s--;
    c--;
    IO.println(b + " " + s + " " + (int) c + " " + --b + " " + (int) ++c);
}
//// precedence and associativity
void main() {
    int a = 20, b = 6, c = 3;
    IO.println((a - b - c) + " " + a / b / c + " " + a / b * c + " " + (a + b % c * 2) + " " + (a << 1 + 1));
    IO.println((a & b | c ^ a) + " " + (a > b == b > c) + " " + (a < b || b > c && c > a) + " " + (a+++b) + " " + (a- -b));
}
//// comparisons across types
void main() {
    long big = (1L << 53) + 1;
    int odd = 16777217;
    IO.println((big == (double) (1L << 53)) + " " + (odd == 16777216f) + " " + ('a' == 97.0) + " " + ((byte) -1 < 'a'));
    IO.println((Long.MIN_VALUE < Integer.MIN_VALUE) + " " + (big > odd) + " " + ((int) big == 1));
}
//// a factorial past its type
void main() {
    int small = 1;
    long large = 1;
    for (int n = 1; n <= 35; n++) {
        small *= n;
        large *= n;
        if (n % 7 == 0) IO.println(small + " " + large);
    }
}
