//// a generic class
class Box<T> { private T item; Box(T item) { this.item = item; } T get() { return item; } <U> Box<U> map(Function<? super T, ? extends U> f) { return new Box<>(f.apply(item)); } }
void main() { Box<String> b = new Box<>("four"); int n = b.map(String::length).map(x -> x * 2).get(); IO.println(n + b.get().toUpperCase()); }
//// a bound gives methods
<T extends Comparable<? super T>> T max(List<? extends T> all) { T best = all.get(0); for (T t : all) if (t.compareTo(best) > 0) best = t; return best; }
void main() { IO.println(max(List.of(3, 9, 4)) + 1 + max(Arrays.asList("b", "c")).toUpperCase()); }
//// two bounds
<T extends Number & Comparable<T>> double larger(T a, T b) { return (a.compareTo(b) > 0 ? a : b).doubleValue(); }
<T extends Integer> int next(T t) { return t + 1; }
void main() { IO.println(larger(1, 2) + " " + larger(2.5f, 1f) + next(3)); }
//// wildcards read and write
double sum(Collection<? extends Number> all) { double d = 0; for (Number n : all) d += n.doubleValue(); return d; }
void fill(List<? super Integer> into) { into.add(1); Object o = into.get(0); }
int count(List<?> any) { return any.size(); }
void main() { List<Number> numbers = new ArrayList<>(List.of(0.5)); fill(numbers); IO.println(sum(numbers) + sum(Set.of(2L)) + count(numbers)); }
//// a wildcard is captured
<T> void rotate(List<T> list) { list.add(list.remove(0)); }
void main() { List<?> any = new ArrayList<>(List.of(1, 2, 3)); rotate(any); var first = any.get(0); IO.println(any + " " + first); }
//// the target decides a type
<T> List<T> none() { return new ArrayList<>(); }
int total(List<String> words) { return words.size(); }
void main() {
    List<String> a = none();
    List<Double> b = this.<Double>none();
    List<Number> c = Arrays.asList(1, 2);
    Map<String, List<Integer>> d = new HashMap<>(Map.of("k", new ArrayList<>()));
    IO.println(total(none()) + total(new ArrayList<>()) + total(Collections.emptyList()) + "" + a + b + c + d);
}
//// unlike arguments meet at a supertype
<T> T pick(T a, T b) { return b; }
void main() { Number n = pick(1, 2.5); IO.println(n + " " + pick(1, 2L).intValue() + pick("a", new StringBuilder("bc")).length() + List.of(1, "a", 2.0)); }
//// a result is unboxed and widened
<T> T same(T t) { return t; }
void main() { long l = same(1); double d = same('a'); int sum = same(2) + same(3); if (same(true)) IO.println(l + " " + d + " " + sum + Math.max(same(1), same(2))); }
//// an override of a generic method
abstract class Parser<T> { abstract T parse(String s); abstract String show(T t); String round(String s) { return show(parse(s)); } }
class Whole extends Parser<Integer> { Integer parse(String s) { return s.length(); } String show(Integer n) { return "#" + (n + 1); } }
class Loud extends Whole { String show(Integer n) { return super.show(n) + "!"; } }
void main() { Parser<Integer> p = new Loud(); IO.println(p.round("abc")); Parser raw = p; raw.show("text"); }
//// a polluted list fails where it is read
void main() {
    List<String> strings = new ArrayList<>();
    List raw = strings;
    raw.add(1);
    Object o = strings.get(0);
    IO.println(strings + " " + o);
    String s = strings.get(0);
}
//// a polluted list fails in a loop
void main() { List raw = new ArrayList(); raw.add(1); raw.add("two"); List<Integer> numbers = raw; for (int n : numbers) IO.println(n); }
//// raw types as in old textbooks
void main() {
    ArrayList list = new ArrayList();
    list.add("b");
    list.add("a");
    Collections.sort(list);
    for (Iterator it = list.iterator(); it.hasNext();) IO.println(((String) it.next()).toUpperCase());
    ArrayList<String> typed = new ArrayList();
    typed.addAll(list);
    for (Object o : list) IO.println(o + typed.get(0));
}
//// an array behind a type variable
class Stack<E> { E[] items = (E[]) new Object[2]; int size; void push(E e) { items[size++] = e; } E pop() { return items[--size]; } }
void main() { Stack<String> s = new Stack<>(); s.push("a"); IO.println(s.pop().length()); String[] leaked = s.items; }
//// a type that names itself
abstract class Builder<B extends Builder<B>> { String text = ""; B add(String s) { text += s; return (B) this; } }
class Page extends Builder<Page> { Page end() { return add("."); } }
void main() { IO.println(new Page().add("a").end().add("b").text); }
//// nested type arguments
void main() {
    Map<String, Map<Integer, List<int[]>>> deep = new TreeMap<>();
    deep.computeIfAbsent("a", k -> new TreeMap<>()).computeIfAbsent(1, k -> new ArrayList<>()).add(new int[] {7});
    for (Map.Entry<String, Map<Integer, List<int[]>>> e : deep.entrySet()) IO.println(e.getKey() + (e.getValue().get(1).get(0)[0] >> 1));
    int a = 1, b = 2, c = 3;
    IO.println((a < b) + " " + (a < b == c > b));
}
//// type arguments leave no trace
class Holder<String> { String value; static int made; Holder() { made++; } }
void main() { Holder<Integer> a = new Holder<>(); a.value = 2; IO.println((a.getClass() == (Object) new Holder<Long>().getClass()) + " " + Holder.made + a.value * 2); }
//// a generic constructor and swapped parameters
class Two<A, B> { A a; B b; <C extends A> Two(C a, B b) { this.a = a; this.b = b; } }
class Owt<A, B> extends Two<B, A> { Owt(A a, B b) { super(b, a); } }
void main() { Owt<String, Integer> o = new Owt<>("s", 1); IO.println(o.a + 1 + o.b.toUpperCase()); }
//// a generic method on arrays
<T> void swap(T[] a, int i, int j) { T t = a[i]; a[i] = a[j]; a[j] = t; }
<T extends Comparable<T>> void sort(T[] a) { for (int i = 0; i < a.length; i++) for (int j = i; j > 0 && a[j].compareTo(a[j - 1]) < 0; j--) swap(a, j, j - 1); }
void main() { Character[] letters = {'c', 'a', 'b'}; sort(letters); IO.println(Arrays.toString(letters) + List.of("x").toArray(new String[0])[0].length()); }
//// a search tree
class Tree<K extends Comparable<K>, V> {
    class Node { K key; V value; Node left, right; }
    Node root;
    Node put(Node at, K key, V value) {
        if (at == null) { at = new Node(); at.key = key; }
        int order = key.compareTo(at.key);
        if (order < 0) at.left = put(at.left, key, value); else if (order > 0) at.right = put(at.right, key, value); else at.value = value;
        return at;
    }
    void each(Node at, BiConsumer<? super K, ? super V> visit) { if (at != null) { each(at.left, visit); visit.accept(at.key, at.value); each(at.right, visit); } }
}
void main() { var t = new Tree<String, Integer>(); for (String w : "to be or not to".split(" ")) t.root = t.put(t.root, w, w.length()); t.each(t.root, (k, v) -> IO.println(k + v)); }
//// a generic result is checked only against the type that it is passed as
class Grid<E extends Number> {
    E[][] make() { return (E[][]) new Number[1][2]; }
}
void show(Number[][] rows) { IO.println(rows[0].length); }
void count(Object[] rows) { IO.println(rows.length); }
void main() {
    Grid<Integer> grid = new Grid<>();
    show(grid.make());
    count(grid.make());
    Integer[][] exact = grid.make();
}
//// an inner class named through its outer class's type arguments
class Chain<T> {
    T first;
    class Cursor { T get() { return first; } }
    Cursor start() { return new Cursor(); }
}
class Words extends Chain<String> {}
<V> V firstOf(Chain<V>.Cursor cursor) { return cursor.get(); }

void main() {
    Words words = new Words();
    words.first = "one";
    Chain<String>.Cursor cursor = words.start(), other = words.new Cursor();
    List<Chain<String>.Cursor> all = List.of(cursor, other);
    Chain<?>.Cursor any = cursor;
    IO.println(cursor.get().length() + firstOf(other).toUpperCase() + all.get(1).get() + any.get());
}
