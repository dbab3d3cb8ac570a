//// module
import module java.sql;
void main() {
}
//// several types
void main() {
    Object r = (Runnable & Serializable) () -> {};
}
//// outer.super()
class Main {
    class A {
    }
    static class B extends A {
        B(Main outer) {
            outer.super();
        }
    }
}
//// outer class's name
class Main<T> {
    class A<U> {
    }
    Main<String>.A<String> a;
}
//// type arguments for a constructor
void main() {
    Object o = new <String>Object();
}
