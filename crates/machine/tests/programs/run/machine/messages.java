//// casts and arrays
class Animal {}

class Dog extends Animal {}

public class Main {
    static void attempt(Runnable work) {
        try {
            work.run();
            System.out.println("fine");
        } catch (RuntimeException | OutOfMemoryError e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        attempt(() -> { Object o = new int[0]; String s = (String) o; });
        attempt(() -> { Object o = new Animal[0]; Dog[] dogs = (Dog[]) o; });
        attempt(() -> { Object o = new Dog[0][0]; Animal[][] animals = (Animal[][]) o; Object[] rows = (Object[]) o; });
        attempt(() -> { Object o = new Animal(); Runnable r = (Runnable) o; });
        attempt(() -> { Object[] objects = new String[1]; objects[0] = 1; });
        attempt(() -> { Object[] objects = new String[1]; objects[1] = 1; });
        attempt(() -> { int[][] rows = new int[0][-2]; });
        attempt(() -> { int[] all = new int[Integer.MAX_VALUE]; });
        attempt(() -> { char[] letters = {'a'}; letters[-1]++; });
        attempt(() -> "abc".charAt(5));
        attempt(() -> { long zero = 0; zero = 1 % zero; });
        attempt(() -> String.class.cast(1));
        int[] a = {1, 2, 3, 4, 5};
        Object[] mixed = {"a", 1};
        attempt(() -> System.arraycopy(a, -1, a, 0, 1));
        attempt(() -> System.arraycopy(a, 0, a, -1, 1));
        attempt(() -> System.arraycopy(a, 0, a, 0, -1));
        attempt(() -> System.arraycopy(a, 3, a, 0, 3));
        attempt(() -> System.arraycopy(a, 0, a, 1, 4));
        attempt(() -> System.arraycopy(mixed, 0, mixed, 1, 2));
        attempt(() -> System.arraycopy(a, 0, mixed, 0, 1));
        attempt(() -> System.arraycopy(a, 0, new long[1], 0, 1));
        attempt(() -> System.arraycopy("", 0, a, 0, 1));
        attempt(() -> System.arraycopy(null, 0, "", 0, 1));
        attempt(() -> System.arraycopy(new Integer[] {1}, 0, new String[2], 0, 1));
        String[] strings = new String[2];
        attempt(() -> System.arraycopy(mixed, 0, strings, 0, 2));
        System.out.println(a[1] + " " + a[4] + " " + strings[0] + " " + strings[1]);
    }
}
//// heap pollution
import java.util.*;
import java.util.function.*;

public class Main {
    record Dog(int age) implements Comparable<Dog> {
        public int compareTo(Dog other) {
            return age - other.age;
        }
    }

    static void attempt(Runnable work) {
        try {
            work.run();
        } catch (ClassCastException e) {
            System.out.println(e.getMessage());
        }
    }

    static <T> T[] fake() {
        return (T[]) new Object[1];
    }

    public static void main(String[] args) {
        List<String> strings = new ArrayList<>();
        ((List) strings).add(1);
        attempt(() -> strings.get(0).length());
        attempt(() -> { for (String each : strings) {} });
        attempt(() -> ((Comparable) new Dog(1)).compareTo("cat"));
        attempt(() -> ((Comparable) "cat").compareTo(new int[0]));
        Function<Dog, Integer> age = dog -> dog.age;
        attempt(() -> ((Function) age).apply(2.5));
        attempt(() -> { String[] none = fake(); });
    }
}
//// classes
import java.util.*;

public class Main {
    enum Color { RED, GREEN {} }

    public static void main(String[] args) {
        Object[] things = {"", 1, new int[0][0], new String[0], new Main(), Color.RED, Color.GREEN, new Object() {}};
        for (Object thing : things) {
            Class<?> type = thing.getClass();
            System.out.println(type + " " + type.getSimpleName() + " " + type.getTypeName() + " " + type.getPackageName());
            System.out.println(type.isArray() + " " + type.isEnum() + " " + type.isInstance(Color.GREEN));
        }
        System.out.println(int.class + " " + List.class + " " + void.class + " " + Color.class.getSuperclass());
        System.out.println(things[0].getClass() == String.class);
    }
}
//// a field's value in a stack trace
public class Main {
    int[] numbers = new int[-1];

    public static void main(String[] args) {
        try {
            new Main();
        } catch (RuntimeException e) {
            System.out.println(e.getStackTrace()[0] + " " + e.getStackTrace()[1]);
        }
    }
}
