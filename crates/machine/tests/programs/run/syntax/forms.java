//// whole numbers
void main() {
    IO.println(0x7fff_ffff + " " + 0xFFFFFFFF + " " + 0b1010 + " " + 017 + " " + 0_7 + " " + 00 + " " + 1__0);
    IO.println(-2147483648 + " " + - 9223372036854775808L + " " + 0x8000000000000000l + " " + -0x80000000);
}
//// fractions
void main() {
    IO.println(1. + " " + .5 + " " + 1e3 + " " + 1.E-2 + " " + 09.5 + " " + 08f + " " + 1d + " " + 1_0.0_1e1_0);
    IO.println(1.00000017881393421514957253748434595763683319091796875001f + " " + 0e999999999999);
    IO.println(0x1.8p1 + " " + 0x.8P0f + " " + 0x1p-1074 + " " + 0x1.fffffffffffffp1023 + " " + 0x1.1p-150f);
    IO.println(0x1.000001p0f + " " + 0x1.000003p0f + " " + 0x1.0000010000000000000000000000000000001p0f);
}
//// escapes
void main() {
    IO.println("\b\t\n\f\r\s\"\'\\\0\7\18\377\400\\u0041\uuu0041\u005cn".chars().boxed().toList());
    IO.println("\uD83D\uDE00😀\uD83D".length() + " " + (int) '\uDC00' + " " + (int) '\177' + " " + '"');
    \u0069nt \u0061b = 1; // \u000a ab++;
    /* \u002a/ ab++; /**/
    IO.println(ab);
}
//// names in any alphabet
void main() {
    int größe = 1, 数 = 2, €uro = 3, $ = 4, _a = 5, 𝑥 = 6, a\u200bb = 7;
    IO.println(größe + 数 + €uro + $ + _a + \uD835\uDC65 + ab);
}
//// text blocks
void main() {
    IO.print("""
        one
          "two" ""\"\s

        three \
          joined\t
        \
        four\n  five
      """);
    IO.println("""
        no line end""" + """
        """.length());
}
//// words that are keywords only in places
record record1(int record) {}
sealed interface Shape permits Dot {}
non-sealed class Dot implements Shape {}
void main() {
    int var = 1, record = 2, sealed = 3, non = 4, permits = 5, when = 6, yield = 7, module = 8;
    record = non-sealed;
    yield++;
    yield = switch (var) { default: yield (yield) + when; };
    var _ = 1;
    IO.println(var + record + permits + yield + module + " " + new record1(1));
}
//// what starts alike
int[] pair(int a, int b)[] { return new int[][] {{a,}, {b}, {,}}; }
boolean both(boolean a, boolean b) { return a && b; }
void main() {
    int a = 1, b = 2, c[] = {3};
    IO.println((a) - b + " " + (int) -b + " " + (Integer) b + " " + (a < b) + " " + (a & b) + (a) + (b));
    IO.println(both(a < b, b > a) + " " + (c[0] >>> 1 >> a) + " " + (a++ + ++b - - -a) + pair(a, b).length);
    Map<String, List<List<Integer>>> nested = new HashMap<>();
    IntFunction<int[]> make = int[]::new;
    Supplier<List<String>> list = ArrayList<String>::new;
    IntBinaryOperator pick = a > b ? (x, _) -> x : (final int x, int y) -> y;
    IO.println(nested + " " + make.apply(2).length + list.get() + pick.applyAsInt(1, 2) + List.<String>of());
    String[].class.getName();
    boolean on = true;
    IO.println(switch ((Object) a) {
        case Integer n when (on) -> n;
        case String s when on -> s;
        default -> (IntSupplier) () -> 0;
    });
}
