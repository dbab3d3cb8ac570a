//// accessors, toString and equals
record Point(int x, int y) {}
void main() { Point p = new Point(1, 2); IO.println(p + " " + p.x() + p.y + p.equals(new Point(1, 2)) + p.equals(new Point(2, 1)) + p.equals(null) + (p instanceof Record)); }
//// the hash of every kind of component
record All(byte b, short s, char c, int i, long l, float f, double d, boolean z, String t, Object none) {}
record Empty() {}
void main() { All a = new All((byte) -1, (short) 2, 'c', 4, -5L << 33, 6.5f, 7.25, true, "t", null); IO.println(a + " " + a.hashCode() + new Empty() + new Empty().hashCode()); }
//// fractions and arrays as components
record D(double d) {}
record A(int[] cells) {}
void main() { IO.println(new D(Double.NaN).equals(new D(Double.NaN)) + " " + new D(0.0).equals(new D(-0.0)) + " " + new A(new int[0]).equals(new A(new int[0]))); }
//// a compact constructor
record Range(int low, int high) { Range { if (low > high) { int t = low; low = high; high = t; } if (low < 0) throw new IllegalArgumentException(); } }
void main() { IO.println(new Range(5, 2)); new Range(-1, 0); }
//// one's own constructors and members
record Name(String first, String last) {
    static int made;
    Name(String first, String last) { this.first = first.trim(); this.last = last; made++; }
    Name(String only) { this(only, "?"); }
    public String last() { return last.toUpperCase(); }
    String initials() { return "" + first.charAt(0) + last().charAt(0); }
}
void main() { Name n = new Name(" al ", "bo"); IO.println(n + n.last() + n.initials() + new Name("x") + Name.made); }
//// generic and nested
record Pair<A, B>(A a, B b) { Pair<B, A> swap() { return new Pair<>(b, a); } }
void main() { var p = new Pair<>("s", new Pair<>(1, 2.0)); IO.println(p.swap() + " " + (p.b().a() + 1)); }
//// as keys, and sorted
record Cell(int row, int column) implements Comparable<Cell> { public int compareTo(Cell o) { return row - o.row; } }
void main() {
    Set<Cell> seen = new HashSet<>();
    for (int i = 0; i < 9; i++) seen.add(new Cell(i * 5 % 7, i % 7));
    List<Cell> list = new ArrayList<>(seen);
    IO.println(list);
    list.sort(Comparator.comparing(Cell::column).reversed());
    IO.println(list + " " + Collections.min(list));
}
