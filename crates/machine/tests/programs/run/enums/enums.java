//// names, order and lookup
enum Suit { CLUBS, HEARTS, SPADES, }
void main() {
    for (Suit s : Suit.values()) IO.println(s + s.name() + s.ordinal() + " " + s.compareTo(Suit.HEARTS) + (s == Suit.valueOf("HEARTS")));
}
//// an unknown name
enum Suit { CLUBS }
void main() {
    try { Suit.valueOf("clubs"); } catch (IllegalArgumentException e) { IO.println(e.getMessage()); }
    Suit.valueOf(null);
}
//// values is a fresh array
enum Bit { OFF, ON }
enum None {}
void main() { Bit.values()[0] = null; IO.println(Bit.values()[0] + " " + (Bit.values() == Bit.values()) + None.values().length); }
//// fields and constructors
enum Coin {
    PENNY, NICKEL(5), DIME(5, 5);
    private final int cents;
    Coin() { this(1); }
    Coin(int... parts) { int n = 0; for (int p : parts) n += p; cents = n; IO.println(name() + ordinal()); }
    static { IO.println("static " + values().length); }
    Coin next() { return values()[(ordinal() + 1) % 3]; }
}
void main() { IO.println("start"); IO.println(Coin.DIME.cents + " " + Coin.DIME.next()); }
//// constants with bodies
enum Op {
    ADD("+") { int apply(int a, int b) { return a + b; } },
    MUL("*") { int apply(int a, int b) { return a * b; } @Override public String toString() { return super.toString() + sign; } };
    final String sign;
    Op(String sign) { this.sign = sign; }
    abstract int apply(int a, int b);
}
void main() { for (Op op : Op.values()) IO.println(op + " " + op.apply(3, 4) + op.getClass().getName() + op.compareTo(Op.ADD)); }
//// an enum implements an interface and switches on itself
interface Priced { int price(); }
enum Size implements Priced { S, L; public int price() { switch (this) { case S: return 1; default: return 3; } } }
void main() { Priced p = Size.L; Enum<Size> e = Size.S; IO.println(p.price() + e.name() + (p instanceof Comparable)); }
//// a table filled in a static block
enum Roman {
    I(1), V(5);
    static final Map<Integer, Roman> BY_VALUE = new TreeMap<>();
    static { for (Roman r : values()) BY_VALUE.put(r.value, r); }
    final int value;
    Roman(int value) { this.value = value; }
}
void main() { IO.println(Roman.BY_VALUE + " " + new TreeSet<>(List.of(Roman.V, Roman.I))); }
//// constants hold lambdas and each other
enum Step { ONE(n -> n + 1, null), TWO(n -> n * 2, ONE); final IntUnaryOperator f; final Step before; Step(IntUnaryOperator f, Step before) { this.f = f; this.before = before; } }
<E extends Enum<E>> String last(E[] all) { return all[all.length - 1].name(); }
void main() { IO.println(Step.TWO.before.f.applyAsInt(4) + last(Step.values())); }
