//// a call goes to the object's class
abstract class Animal { abstract String sound(); public String toString() { return getClass().getSimpleName() + " " + sound(); } }
class Dog extends Animal { String sound() { return "woof"; } }
class Puppy extends Dog { String sound() { return super.sound() + "ie"; } }
class Stray extends Puppy {}
void main() { for (Animal a : new Animal[] {new Dog(), new Puppy(), new Stray()}) IO.println(a); }
//// fields are hidden and not overridden
class A { String name = "a"; String name() { return name; } }
class B extends A { int name = 2; String both() { return super.name + name + ((A) this).name; } }
void main() { B b = new B(); A a = b; a.name = "x"; IO.println(a.name + b.name + b.name() + b.both()); }
//// a static method follows the declared type
class A { static String who() { return "A"; } String ask() { return who(); } }
class B extends A { static String who() { return "B"; } }
void main() { A a = new B(); IO.println(a.who() + B.who() + a.ask()); }
//// a private method is not overridden
class A { private String who() { return "A"; } String ask() { return who(); } }
class B extends A { String who() { return "B"; } }
void main() { IO.println(new B().ask() + new B().who()); }
//// super skips a class and calls back down
class A { void one() { IO.print("A1 "); two(); } void two() { IO.print("A2 "); } }
class B extends A { void two() { super.two(); IO.print("B2 "); } }
class C extends B { void one() { super.one(); IO.print("C1 "); } void two() { IO.print("C2 "); super.two(); } }
void main() { new C().one(); }
//// a narrower result and wider access
class A { protected Object get() throws Exception { return 1; } }
class B extends A { public String get() { return "text"; } }
void main() throws Exception { A a = new B(); IO.println(a.get() + " " + new B().get().length()); }
//// a cast down
class A {}
class B extends A { int n = 3; }
class C extends A {}
void main() { A a = new B(); IO.println(((B) a).n + " " + (C) (A) null); C c = (C) a; }
//// constructors pass arguments up
class Person { private final String name; Person(String name) { this.name = name; } public String toString() { return name; } }
class Student extends Person {
    int year;
    Student(String name, int year) { super(tidy(name)); this.year = year; }
    static String tidy(String s) { return s.trim(); }
    public String toString() { return super.toString() + year; }
}
void main() { IO.println(new Student(" Ann ", 2)); }
//// a method is made abstract again
class A { String m() { return "a"; } }
abstract class B extends A { abstract String m(); }
class C extends B { String m() { return "c"; } }
void main() { A a = new C(); IO.println(a.m()); }
//// extending a list
class Bag extends ArrayList<String> {
    @Override public boolean add(String s) { return !contains(s) && super.add(s.toUpperCase()); }
    String last() { return get(size() - 1); }
}
void main() { Bag bag = new Bag(); List<String> list = bag; list.add("a"); list.add("A"); list.add("b"); IO.println(bag + bag.last()); }
//// a sealed class without permits
sealed abstract class Coin {}
final class Heads extends Coin {}
final class Tails extends Coin {}
void main() { Coin c = new Tails(); IO.println(switch (c) { case Heads h -> 0; case Tails t -> 1; }); }
