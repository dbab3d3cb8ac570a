//// arrows, blocks and throws
String name(int n) {
    return switch (n) {
        case 1, 2 -> "small";
        case 3 -> { String s = "thr"; yield s + "ee"; }
        default -> throw new IllegalArgumentException("" + n);
    };
}
void main() { for (int n = 1; ; n++) IO.println(name(n)); }
//// colons fall through to a yield
void main() {
    for (int n = 0; n < 3; n++)
        IO.println(switch (n) { case 0: IO.print("zero "); case 1: yield 10; default: yield -n; });
}
//// standing alone its results are promoted
void main() {
    int n = 1;
    var d = switch (n) { case 1 -> 1; default -> 2.5; };
    var c = switch (n) { case 1 -> 65; default -> 'b'; };
    Object o = switch (n) { case 1 -> 1; default -> 2.5; };
    long l = switch (n) { case 1 -> 'a'; default -> 2; };
    byte b = switch (n) { case 1 -> 100; default -> 2; };
    IO.println(d + " " + c + " " + o + " " + l + " " + b);
}
//// every constant of an enum needs no default
enum Light { RED, AMBER, GREEN }
Light next(Light l) { return switch (l) { case RED -> Light.GREEN; case GREEN -> Light.AMBER; case AMBER -> Light.RED; }; }
void main() { IO.println(next(next(Light.RED))); }
//// in the middle of an expression, with a loop and a try
int sum(int a, int b, int c) { return a + b + c; }
void main() {
    int n = 2;
    IO.println("total " + sum(100, 10 * switch (n) {
        case 2 -> {
            for (int i = 0; ; i++) {
                try { if (i == 1) yield 7 / (n - 2); } catch (ArithmeticException e) { yield 4; } finally { IO.println("finally " + i); }
            }
        }
        default -> 0;
    }, 1));
}
//// a yield inside a switch statement inside it
void main() {
    int n = 1, assigned;
    int x = n + switch (n) {
        default -> {
            n = 50;
            assigned = 3;
            switch (n) { case 50: yield switch ("a") { case "a" -> 5; default -> 6; }; }
            yield (9);
        }
    };
    IO.println(x + " " + assigned);
}
//// as a condition and as a lambda
void main() {
    int n = 3;
    if (switch (n) { case 3 -> true; default -> false; }) IO.println("three");
    IntBinaryOperator op = switch (n) { case 3 -> (a, b) -> a * b; default -> Math::max; };
    IO.println(op.applyAsInt(4, 5));
}
