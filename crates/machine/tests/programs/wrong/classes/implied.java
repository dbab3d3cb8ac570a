//// the implied super call is at the brace
class A {
    A(int a) {
    }
}
class B extends A {
    B()
    {
    }
}
void main() {
}
//// a static method in the place of an interface's
class Main implements Runnable {
    public static void run() {
    }
}
