//// doubles print their shortest form
void main() {
    for (double d : new double[] {0.1 + 0.2, 1.0 / 3, 100, 1e7, 9999999, 0.001, 0.0001, 1.0E23, 2e-3, 123456789.125, 4.35 * 100})
        IO.println(d);
    IO.println(Double.MIN_VALUE + " " + Double.MAX_VALUE + " " + 2E-323);
}
//// floats print their shortest form
void main() {
    for (float f : new float[] {0.1f + 0.2f, 1f / 3, 1e7f, 1e10f, 0.001f, 16777217, 3.4028235e38f, 1.4e-45f}) IO.println(f);
}
//// a float widens with its error
void main() {
    float f = 0.1f;
    double d = f;
    IO.println(d + " " + (f == 0.1) + " " + (f + 0.1) + " " + (f + 0.1f) + " " + (float) d);
}
//// float sums round at every step
void main() {
    float f = 0;
    double d = 0;
    for (int i = 0; i < 1000; i++) {
        f += 0.01f;
        d += 0.01f;
    }
    IO.println(f + " " + d);
}
//// dividing a fraction by zero
void main() {
    double zero = 0;
    IO.println(1 / zero + " " + -1 / zero + " " + zero / zero + " " + 5 % zero + " " + 1f / 0 + " " + 1 / -zero);
}
//// negative zero
void main() {
    double z = -0.0, plain = 0;
    IO.println(z + " " + (z == 0) + " " + (z + 0) + " " + (0 - plain) + " " + -plain + " " + z * -1 + " " + (z < 0) + " " + -0f);
}
//// every comparison with NaN is false but one
void main() {
    double n = Double.NaN;
    IO.println((n < 1) + " " + (n <= 1) + " " + (n > 1) + " " + (n >= 1) + " " + (n == n) + " " + (n != n));
}
//// a negated comparison with NaN is true
void main() {
    double n = Double.NaN;
    float f = Float.NaN;
    if (!(n < 1)) IO.println("not less");
    if (!(f >= 1)) IO.println("not at least");
    if (n > 1) IO.println("more"); else IO.println("not more");
    while (n <= 1) IO.println("never");
    do IO.println("once"); while (f < 1);
    IO.println(n >= 1 || f <= 1 ? "yes" : "no");
}
//// the remainder of fractions
void main() {
    double inf = Double.POSITIVE_INFINITY, a = 5.5;
    IO.println(a % 2 + " " + -a % 2 + " " + a % -2 + " " + a % inf + " " + inf % 2 + " " + -4.0 % 2 + " " + 1e18 % 7.3 + " " + 5.1f % 2);
}
//// whole division before a double
void main() {
    int sum = 7, count = 2;
    double a = sum / count, b = (double) sum / count, c = (double) (sum / count);
    IO.println(a + " " + b + " " + c + " " + 5 / 9 * (212.0 - 32) + " " + (212.0 - 32) * 5 / 9);
}
//// literals of fractions
void main() {
    IO.println(1. + " " + .5 + " " + 1e3 + " " + 1E-2f + " " + 2d + " " + 3F + " " + 1_0.2_5 + " " + 0x1.8p1 + " " + 0x1p-2f + " " + 09.5 + " " + 0e0);
}
//// a float literal is rounded once
void main() {
    IO.println(1.00000017881393421514957253748434595763683319091796875001f + " " + (float) 1.00000017881393421514957253748434595763683319091796875001);
    IO.println(1.000000178813934326171874f + " " + (float) 1.000000178813934326171874);
}
//// a long and a float make a float
void main() {
    long l = 123456789012345L;
    float f = 1;
    IO.println(l * f + " " + l * 1.0 + " " + (long) (l * f));
}
//// overflow and underflow
void main() {
    double big = 1e308, small = 1e-320;
    float f = 3e38f;
    IO.println(big * 10 + " " + small / 1e10 + " " + -small / 1e10 + " " + f * 2 + " " + f * 2.0 + " " + (big * 10 - big * 10));
}
//// stepping a fraction
void main() {
    double d = 0.1;
    float f = 16777216f;
    IO.println(d++ + " " + d + " " + --d + " " + ++f);
}
