//// instanceof binds a name
void main() {
    for (Object o : new Object[] {"text", 4, 2.5, null, new int[3]}) {
        if (o instanceof String s) IO.println(s.length());
        else if (o instanceof Integer i && i > 3) IO.println(i + 1);
        else if (o instanceof final int[] cells) IO.println(cells.length);
        else IO.println("other");
    }
}
//// a binding outlives a negated test
int size(Object o) {
    if (!(o instanceof String s)) return -1;
    return s.length();
}
void main() {
    Object o = 1;
    while (!(o instanceof String text)) o = o + "!";
    IO.println(size("abc") + " " + size(1) + text);
}
//// a binding in or, in a conditional and in a for
void main() {
    Object o = "ab";
    IO.println(!(o instanceof String s) || s.isEmpty());
    IO.println(o instanceof String s ? s.toUpperCase() : "no");
    for (; o instanceof String s && s.length() < 4; o = s + "x") IO.println(s);
}
//// a binding hides a field only where it matched
String s = "field";
void main() {
    for (Object o : List.of("bound", 1)) {
        if (o instanceof String s) { s += "!"; IO.println(s + o); } else IO.println(s);
    }
}
//// a binding is captured
void main() {
    Object o = "seen";
    if (o instanceof String s) { Runnable r = () -> IO.println(s); r.run(); }
    Collection<String> all = new ArrayList<>(List.of("a"));
    if (all instanceof List<String> list) IO.println(list.get(0).length());
}
//// equals with a pattern
class Point {
    int x;
    Point(int x) { this.x = x; }
    @Override public boolean equals(Object o) { return o instanceof Point p && p.x == x; }
    @Override public int hashCode() { return x; }
}
void main() { IO.println(new HashSet<>(List.of(new Point(1), new Point(1), new Point(2))).size()); }
//// a switch on types, with guards
String describe(Object o) {
    return switch (o) {
        case null -> "null";
        case Integer i when i > 9 -> "big";
        case Integer i -> "int " + (i + 1);
        case String s when s.isEmpty() -> "empty";
        case CharSequence s -> "text " + s.length();
        case int[] a -> "array " + a.length;
        default -> "other";
    };
}
void main() { for (Object o : new Object[] {null, 10, 1, "", "ab", new int[2], 1.0}) IO.println(describe(o)); }
//// a sealed type needs no default
sealed interface Shape permits Circle, Square, Odd {}
record Circle(double r) implements Shape {}
record Square(int side) implements Shape {}
non-sealed interface Odd extends Shape {}
double area(Shape shape) {
    return switch (shape) { case Circle c -> 3 * c.r() * c.r(); case Square s -> s.side() * s.side(); case Odd _ -> 0; };
}
void main() {
    IO.println(area(new Circle(1.5)) + " " + area(new Square(2)) + " " + area(new Odd() {}));
    area(null);
}
//// constants and patterns in one switch
void main() {
    for (Integer n : List.of(1, 5, 50))
        switch (n) {
            case 1: IO.println("one"); break;
            case Integer i when i < 10: IO.println("digit"); break;
            case Integer i: IO.println("more");
        }
}
//// instanceof with interfaces, arrays and null
void main() {
    Object strings = new String[0][0], ints = new int[0], none = null;
    IO.println((strings instanceof Object[]) + " " + (strings instanceof CharSequence[][]) + " " + (strings instanceof String[]));
    IO.println((ints instanceof Object[]) + " " + (ints instanceof Cloneable) + " " + (ints instanceof long[]) + " " + (ints instanceof java.io.Serializable));
    IO.println((none instanceof Object) + " " + (null instanceof String) + " " + ("" instanceof Comparable<?>));
}
