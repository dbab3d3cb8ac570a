//// record pattern
record Point(int x, int y) {}
void main() { Object o = new Point(1, 2); if (o instanceof Point(int x, int y)) IO.println(x + y); }
//// synchronized
void main() { synchronized (this) { IO.println("locked"); } }
//// annotation
@interface Marked {}
@Marked void main() {}
