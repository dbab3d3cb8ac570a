//// members, calls and annotations
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;

@Retention(RetentionPolicy.RUNTIME) @interface Points { int value() default 1; String[] tags() default {}; }
@interface Hidden {}
interface Named { default String name() { return "named"; } }
class Account implements Named {
    static final int LIMIT = 5;
    private double balance;
    Account() {}
    public Account(double balance) { this.balance = balance; }
    @Points(value = 3, tags = "money") @Hidden public double add(long amount) { return balance += amount; }
    private static void close(String[] why) throws Exception { throw new IllegalStateException(why[0]); }
}

public class Main {
    interface Action { Object run() throws Exception; }
    static void show(Action action) {
        try { System.out.println(action.run()); } catch (Exception e) { System.out.println(e.getClass() + " " + e.getCause()); }
    }

    public static void main(String[] args) throws Exception {
        Class<?> type = Class.forName("Account");
        System.out.println(Arrays.stream(type.getDeclaredMethods()).map(Method::toString).sorted().toList());
        System.out.println(Arrays.toString(type.getDeclaredFields()) + Arrays.toString(type.getInterfaces()) + type.getSuperclass());
        Object account = type.getConstructor(double.class).newInstance(2);
        Method add = type.getMethod("add", long.class), close = type.getDeclaredMethod("close", String[].class);
        Field balance = type.getDeclaredField("balance");
        show(() -> add.invoke(account, 'a'));
        show(() -> add.invoke(account, 1.5));
        show(() -> add.invoke(account));
        show(() -> balance.get(account));
        balance.setAccessible(true);
        close.setAccessible(true);
        balance.set(account, 4);
        show(() -> balance.getDouble(account) + Modifier.toString(close.getModifiers()));
        show(() -> close.invoke(null, (Object) new String[] {"why"}));
        show(() -> type.getMethod("name").invoke(account));
        show(() -> type.getMethod("close", String[].class));
        show(() -> Class.forName("account"));
        Points points = add.getAnnotation(Points.class);
        System.out.println(points.value() + points.tags()[0] + add.getAnnotations().length + close.getAnnotation(Points.class));
    }
}
