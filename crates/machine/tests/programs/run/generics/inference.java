//// a boxed result of a generic call in arithmetic
<T> T first(List<T> all) { return all.get(0); }
void main() { List<Character> letters = List.of('a'); int code = first(letters); double half = first(List.of(3)) / 2.0; long wide = Collections.max(List.of(1, 2)); IO.println(code + " " + half + " " + wide); }
//// generic calls as branches
<T> T same(T t) { return t; }
void main() { boolean b = true; double d = b ? same(1) : 2.5; Object o = b ? same(1) : 2.5; List<String> l = b ? Collections.emptyList() : List.of("x"); IO.println(d + " " + o + l); }
//// a generic call picks println's overload
<T> T same(T t) { return t; }
void main() {
    System.out.println(same(new char[] {'h', 'i'}));
    System.out.println(same('c'));
    System.out.println(String.valueOf(same(1)) + Math.abs(same(-2)) + Objects.requireNonNullElse(null, 3));
    System.out.println(new StringBuilder().append(Collections.min(List.of(2.5, 1.5))).append(List.of("a").get(0)));
}
//// a comparator for a queue and a map
void main() {
    PriorityQueue<int[]> queue = new PriorityQueue<>((a, b) -> b[0] - a[0]);
    PriorityQueue<String> words = new PriorityQueue<>(Comparator.comparing(String::length));
    TreeMap<String, Integer> map = new TreeMap<>(Collections.reverseOrder());
    Set<Integer> set = new TreeSet<>(Integer::compare);
    queue.add(new int[] {1});
    queue.add(new int[] {2});
    words.addAll(List.of("ccc", "a"));
    map.put("a", 1);
    map.put("b", 2);
    IO.println(queue.peek()[0] + words.peek() + map + set);
}
//// entries sorted by value
void main() {
    List<Map.Entry<String, Integer>> entries = new ArrayList<>(new TreeMap<>(Map.of("a", 2, "b", 3, "c", 1)).entrySet());
    entries.sort(Map.Entry.<String, Integer>comparingByValue().reversed());
    IO.println(entries);
    entries.sort(Map.Entry.comparingByValue(Comparator.naturalOrder()));
    IO.println(entries + Collections.max(entries, Comparator.comparing(Map.Entry::getValue)).getKey());
}
//// streams and collectors
record Pet(String kind, int age) {}
void main() {
    List<Pet> pets = List.of(new Pet("cat", 3), new Pet("dog", 5), new Pet("cat", 1));
    Map<String, List<Integer>> ages = pets.stream().collect(Collectors.groupingBy(Pet::kind, TreeMap::new, Collectors.mapping(p -> p.age() + 1, Collectors.toList())));
    var counts = pets.stream().collect(Collectors.groupingBy(p -> p.kind().charAt(0), Collectors.counting()));
    List<String> kinds = pets.stream().sorted(Comparator.comparing(Pet::age)).map(Pet::kind).distinct().collect(Collectors.toCollection(ArrayList::new));
    IO.println(ages + " " + (counts.get('c') + 1) + kinds + pets.stream().flatMap(p -> Stream.of(p.age(), 1)).reduce(0, Integer::sum));
}
//// a lambda's result is wider than it looks
void main() {
    Optional<Number> n = Optional.of("a").map(s -> s.length());
    Function<Integer, List<? extends Number>> f = i -> i > 0 ? List.of(1) : List.of(2.0);
    Supplier<Supplier<List<String>>> nested = () -> ArrayList::new;
    Comparator<? super String> c = (a, b) -> a.length() - b.length();
    IO.println(n.get() + " " + f.apply(0) + nested.get().get() + c.compare("a", "bb"));
}
//// a lambda with several results
<T> T get(Supplier<T> s) { return s.get(); }
void main() { var n = get(() -> { if ("".isEmpty()) return 1; return 2.0; }); var s = get(() -> { if (n == null) return null; return "s"; }); IO.println(n.intValue() + s.toUpperCase()); }
//// one lambda's result is another's parameter
<A, B> void pipe(Function<A, B> last, Supplier<A> first, Consumer<B> end) { end.accept(last.apply(first.get())); }
void main() { pipe(s -> s.length(), () -> "four", n -> IO.println(n + 1)); }
//// a bound through another variable
<T, U extends T> void add(List<T> into, U item) { into.add(item); }
<T extends Comparable<T>, L extends List<T>> T last(L list) { return list.get(list.size() - 1); }
void main() { List<Number> list = new ArrayList<>(); add(list, 1); IO.println(list + last(new ArrayList<>(List.of("a", "b"))).toUpperCase()); }
//// a subclass of a comparable class is sorted
class Animal implements Comparable<Animal> { int age; public int compareTo(Animal o) { return age - o.age; } }
class Dog extends Animal { String bark() { return "woof"; } }
<T extends Comparable<T>> T larger(T a, T b) { return a.compareTo(b) > 0 ? a : b; }
void main() { List<Dog> dogs = new ArrayList<>(List.of(new Dog())); Collections.sort(dogs); IO.println(Collections.max(dogs).bark() + larger(new Dog(), new Dog()).age); }
//// a raw argument erases the result
void main() {
    ArrayList raw = new ArrayList(List.of(2, 1));
    Comparable largest = Collections.max(raw);
    ArrayList<Integer> copy = new ArrayList<>(raw);
    raw.sort((a, b) -> (Integer) a - (Integer) b);
    List<List<String>> nested = new ArrayList<>();
    nested.add(new ArrayList());
    IO.println(largest + " " + copy + raw + nested);
}
//// casts that involve type arguments
<T> T as(Object o) { return (T) o; }
<T extends Number> int whole(T t) { return (Integer) t; }
<T> int unbox(T t) { return (int) t; }
void main() {
    List<? extends Number> some = List.of(1);
    List<Integer> ints = (List<Integer>) some;
    List<String> lie = (List<String>) (List<?>) ints;
    String s = as("s");
    int n = as(4);
    IO.println(s + n + whole(5) + unbox(6) + lie.size() + (ArrayList<Integer>) new ArrayList<>(ints).clone());
}
//// a generic method is overridden by another
interface Maker { <T> List<T> wrap(T t); <T extends Number> T keep(T t); }
class Plain implements Maker { public <U> ArrayList<U> wrap(U u) { return new ArrayList<>(List.of(u)); } public Number keep(Number n) { return n; } }
void main() { Maker m = new Plain(); IO.println(m.wrap("a").get(0).length() + m.keep(2)); }
//// wildcards inside wildcards
int count(Map<String, ? extends List<? extends Number>> map) { int n = 0; for (Map.Entry<String, ? extends List<? extends Number>> e : map.entrySet()) for (Number x : e.getValue()) n += x.intValue(); return n; }
void main() { List<List<?>> any = new ArrayList<>(); any.add(List.of(1)); Class<? extends Object> c = any.getClass(); IO.println(count(Map.of("a", List.of(1, 2))) + c.getSimpleName() + any); }
//// a result that is thrown away or joined is not cast
void main() {
    List<String> strings = (List) new ArrayList<>(List.of(1));
    strings.get(0);
    Object o = strings.get(0);
    IO.println(strings.get(0) == null);
    IO.println(strings.get(0) instanceof Comparable);
    IO.println(Objects.hashCode(strings.get(0)) + " " + (Object) strings.get(0));
    for (Object each : strings) IO.println(each);
    System.out.println(strings.get(0));
}
