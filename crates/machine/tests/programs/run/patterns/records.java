//// nested record patterns, with guards and null
sealed interface Shape {}
record Point(int x, int y) {}
record Circle(Point centre, double radius) implements Shape {}
record Path(String name, Point... stops) implements Shape {}
record Box<T>(T content) {}

String describe(Shape shape) {
    return switch (shape) {
        case Circle(Point(var x, int y), double radius) when x == y -> "diagonal " + radius;
        case Circle(Point centre, _) -> "at " + centre;
        case Path(var name, var stops) -> name + stops.length;
    };
}

void main() {
    IO.println(describe(new Circle(new Point(1, 1), 2)) + describe(new Circle(null, 2)) + describe(new Path("p", null, null)));
    for (Object item : new Object[] {new Box<>("a"), new Box<>(1), new Box<>(null), null}) {
        IO.println(item instanceof Box<?>(String text) ? text : "no");
    }
    synchronized (this) { IO.println("locked"); }
    Object none = null;
    synchronized (none) { IO.println("never"); }
}
