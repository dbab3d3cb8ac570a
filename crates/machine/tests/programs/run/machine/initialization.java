//// order
public class Main {
    static int say(String text) {
        System.out.println(text);
        return 1;
    }

    interface Plain { int A = say("plain"); }

    interface WithDefault { int B = say("with default"); default void run() {} }

    static class Base { static int shared = say("base"); }

    static class Derived extends Base implements Plain, WithDefault {
        static final int CONSTANT = 7;
        static { say("derived"); }
        Derived(int number) {}
    }

    static class Target { static int field = say("target"); }

    static class Callee { static { say("callee"); } static void call(int number) {} }

    static class Ping { static int value = Pong.value + 1; }

    static class Pong { static int value = Ping.value + 10; }

    static { say("main"); }

    public static void main(String[] args) {
        say("" + Derived.CONSTANT + new Derived[1].length + Derived.class);
        say("" + Derived.shared);
        new Derived(say("argument of new"));
        Target.field = say("value");
        Callee.call(say("argument"));
        say(Ping.value + " " + Pong.value);
    }
}
//// failure
public class Main {
    static class Bad { static int value = 1 / Integer.parseInt("0"); }

    static class Heir extends Bad { static int other = 2; }

    static class Worse { static { if (true) throw new AssertionError("as it is"); } }

    public static void main(String[] args) {
        try {
            System.out.println(Heir.other);
        } catch (ExceptionInInitializerError e) {
            System.out.println(e + " " + e.getCause());
        }
        try {
            System.out.println(Heir.other);
        } catch (NoClassDefFoundError e) {
            System.out.println(e);
        }
        try {
            new Worse();
        } catch (AssertionError e) {
            System.out.println(e);
        }
        System.out.println(Bad.value);
    }
}
//// failure of the main class
public class Main {
    static int[] numbers = new int[-1];

    public static void main(String[] args) {
        System.out.println("never");
    }
}
