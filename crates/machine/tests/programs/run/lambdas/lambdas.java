//// every form of parameter and body
interface Op { int apply(int a, int b); }
void main() {
    Op[] all = {(a, b) -> a + b, (int a, final int b) -> a - b, (var a, var b) -> { if (a > b) return a; return b; }};
    for (Op op : all) IO.println(op.apply(3, 4));
}
//// each turn has its own capture
void main() {
    List<Supplier<String>> all = new ArrayList<>();
    for (int i = 0; i < 2; i++) { int copy = i; all.add(() -> "i" + copy); }
    for (String s : List.of("a", "b")) all.add(() -> s);
    all.forEach(s -> IO.print(s.get()));
}
//// a capture outlives its method
IntSupplier counter(long step, double scale) { int[] n = {0}; return () -> (int) ((n[0] += step) * scale); }
void main() { IntSupplier a = counter(1, 1), b = counter(5, 2); a.getAsInt(); IO.println(a.getAsInt() + " " + b.getAsInt()); }
//// this is the enclosing object
class Base { String name() { return "base"; } }
class Own extends Base { int n; Runnable bump = () -> this.n++; String name() { return "own"; } Supplier<String> both() { return () -> name() + super.name() + n; } }
void main() { Own o = new Own(); Supplier<String> s = o.both(); o.bump.run(); IO.println(s.get()); }
//// lambdas that return lambdas
void main() { int k = 100; Function<Integer, Function<Integer, IntUnaryOperator>> f = a -> b -> c -> k + a * b - c; IO.println(f.apply(2).apply(3).applyAsInt(4)); }
//// a result may be dropped or converted
interface Wide { double get(); }
void main() {
    List<String> list = new ArrayList<>();
    Consumer<String> add = s -> list.add(s), also = list::add;
    add.andThen(also).accept("x");
    Wide w = () -> 1, size = list::size;
    Supplier<Object> boxed = () -> 'c';
    IO.println(list + " " + w.get() + size.get() + boxed.get());
}
//// four kinds of method reference
void main() {
    Function<String, Integer> parse = Integer::parseInt;
    Supplier<String> bound = "abc"::toUpperCase;
    BiFunction<String, Integer, Character> unbound = String::charAt;
    Function<String, StringBuilder> make = StringBuilder::new;
    IntFunction<int[]> array = int[]::new;
    IO.println(parse.apply("4") + bound.get() + unbound.apply("xyz", 1) + make.apply("ab").reverse() + array.apply(3).length);
}
//// a reference takes its receiver at once
void main() {
    String s = "first";
    Supplier<Integer> length = s::length;
    s = null;
    IO.println(length.get());
    Supplier<Integer> never = s::length;
    IO.println("no");
}
//// references to this, super and an override
class A { String who() { return "A"; } }
class B extends A { String who() { return "B"; } String both() { Supplier<String> up = super::who, own = this::who; return up.get() + own.get(); } }
void main() { Function<A, String> f = A::who; IO.println(new B().both() + f.apply(new B())); }
//// a reference picks an overload and fills varargs
static int sum(int... all) { return all.length; }
class Tools { static int count(int... all) { return all.length; } }
void main() {
    List.of('a', 'b').forEach(System.out::println);
    IntBinaryOperator two = Tools::count;
    BinaryOperator<Double> max = Math::max;
    Function<char[], String> text = String::valueOf;
    IO.println(two.applyAsInt(7, 8) + " " + max.apply(1.0, 2.0) + text.apply(new char[] {'c'}));
}
//// a chain of comparators
record Person(String name, int age) {}
void main() {
    List<Person> people = new ArrayList<>(List.of(new Person("Cy", 30), new Person("Al", 30), new Person("Bea", 20)));
    people.sort(Comparator.comparingInt(Person::age).reversed().thenComparing(p -> p.name()));
    IO.println(people);
    Collections.sort(people, Comparator.comparing(p -> p.name().length()));
    IO.println(people);
    people.sort(Comparator.comparing((Person p) -> p.age()).thenComparing(Person::name, Comparator.reverseOrder()));
    IO.println(people);
}
//// recursion through a field
IntUnaryOperator factorial = n -> n < 2 ? 1 : n * this.factorial.applyAsInt(n - 1);
void main() { IO.println(factorial.applyAsInt(10)); }
//// a lambda throws a checked exception
@FunctionalInterface interface Risky { void run() throws Exception; boolean equals(Object o); }
void main() { Risky r = () -> { throw new Exception("risk"); }; try { r.run(); } catch (Exception e) { IO.println(e.getMessage()); } }
//// a cast gives a lambda its type
void main() { Object o = (Runnable) () -> IO.println("ran"); ((Runnable) o).run(); IO.println(o instanceof Supplier); }
//// functions compose
<A, B, C> Function<A, C> then(Function<A, B> f, Function<B, C> g) { return a -> g.apply(f.apply(a)); }
<T, R> List<R> map(List<T> all, Function<T, R> f) { List<R> out = new ArrayList<>(); for (T t : all) out.add(f.apply(t)); return out; }
void main() {
    Predicate<String> empty = String::isEmpty;
    IO.println(map(map(List.of("a", "bc"), then(s -> s + "!", s -> s.length())), n -> n / 2.0) + " " + empty.negate().and(s -> s.length() > 1).test("ab"));
}
//// a variable assigned once is captured
void main() { int n; if ("".isEmpty()) n = 1; else n = 2; Runnable r = () -> { int own = n; own++; for (;;) { if (own > 1) break; } IO.println(own); return; }; r.run(); }
//// a lambda without captures is one object
Runnable plain() { return () -> {}; }
Runnable holding(int n) { return () -> IO.print(n); }
void main() { IO.println((plain() == plain()) + " " + (holding(1) == holding(1))); }
//// counting words
void main() { Map<String, Integer> counts = new TreeMap<>(); for (String w : "a b a c a".split(" ")) counts.merge(w, 1, Integer::sum); counts.forEach((w, n) -> IO.println(w + n)); }
