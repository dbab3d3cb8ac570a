//// a primitive argument
void main() {
    ArrayList<int> list = new ArrayList<>();
}
//// too few arguments
void main() {
    HashMap<String> map;
}
//// arguments for a plain class
void main() {
    String<Integer> s;
}
//// a diamond for a plain class
void main() {
    Object o = new String<>();
}
//// a wrong element
void main() {
    List<String> list = new ArrayList<>();
    list.add(5);
}
//// a wrong result
void main() {
    List<String> list = new ArrayList<>();
    int n = list.get(0);
}
//// a list of a subtype
void main() {
    List<Object> list = new ArrayList<String>();
}
//// a list for an array list
void main() {
    ArrayList<Integer> list = Arrays.asList(1, 2);
}
//// a diamond that cannot fit
void main() {
    List<String> list = new ArrayList<>(List.of(1));
}
//// a diamond of an unrelated class
void main() {
    List<String> list = new HashSet<>();
}
//// an array of ints as a list
void main() {
    List<Integer> list = Arrays.asList(new int[1]);
}
//// adding through extends
void main() {
    List<? extends Number> list = new ArrayList<Integer>();
    list.add(1);
}
//// reading through super
void main() {
    List<? super Integer> list = new ArrayList<Integer>();
    Integer n = list.get(0);
}
//// two captures differ
void copy(List<?> from, List<?> to) {
    to.add(from.get(0));
}
void main() {}
//// a wildcard is made
void main() {
    new ArrayList<?>();
}
//// an argument outside its bound
class Box<T extends Number> {}
void main() {
    Box<String> box;
}
//// an inferred type outside its bound
<T extends Number> void show(T t) {}
void main() {
    show("text");
}
//// sorting what cannot be compared
class Dog {}
void main() {
    Collections.sort(new ArrayList<Dog>());
}
//// one variable, two types
<T> void both(List<T> a, List<T> b) {}
void main() {
    both(new ArrayList<String>(), new ArrayList<Integer>());
}
//// an explicit argument that does not fit
<T> void show(T t) {}
void main() {
    this.<String>show(1);
}
//// a type variable is made
class Box<T> {
    T item = new T();
}
void main() {}
//// an array of a type variable
class Box<T> {
    T[] items = new T[1];
}
void main() {}
//// an array of lists
void main() {
    List<String>[] lists = new ArrayList<String>[1];
}
//// a static type variable
class Box<T> {
    static T shared;
}
void main() {}
//// an undeclared type variable
void main() {}
void show(T t) {}
//// a method that the bound lacks
<T> int compare(T a, T b) {
    return a.compareTo(b);
}
void main() {}
//// type variables compared by less
<T extends Comparable<T>> boolean less(T a, T b) {
    return a < b;
}
void main() {}
//// an object in a type variable
<T> T get() {
    return "text";
}
void main() {}
//// instanceof with arguments
void main() {
    Object o = 1;
    if (o instanceof List<String>) {}
}
//// the class of a type variable
<T> void show() {
    IO.println(T.class);
}
void main() {}
//// a cast between arguments
void main() {
    Object o = (List<String>) new ArrayList<Integer>();
}
//// one interface with two arguments
class A implements Comparable<A> { public int compareTo(A a) { return 0; } }
class B extends A implements Comparable<B> { public int compareTo(B b) { return 0; } }
void main() {}
//// an erasure clashes with an inherited method
class Box<T> {
    public boolean equals(T other) { return true; }
}
void main() {}
//// a type variable bounds itself
void main() {}
class Box<T extends T> {}
//// a class as a second bound
void main() {}
class Box<T extends Runnable & Number> {}
//// a type variable is extended
void main() {}
class Box<T> extends T {}
//// an inner class with another outer type argument
class Chain<T> { class Cursor {} Cursor start() { return new Cursor(); } }
void main() {
    Chain<Integer>.Cursor cursor = new Chain<String>().start();
}
//// a static class named through type arguments
class Chain<T> { static class Link {} }
void main() {
    Chain<Integer>.Link link = null;
}
