//// what was null
import java.util.*;

public class Main {
    static class Node {
        static Node first;
        Node next;
        int value;
        int[] items;

        Node find(StringBuilder name, Object[] more, List<String> others) {
            return null;
        }
    }

    static class Leaf extends Node {
        void count() {
            first.value++;
        }
    }

    enum Color { RED }

    class Inner {
        void show() {
            name.length();
        }
    }

    String name;

    static void parameter(long wide, String text) {
        text.length();
    }

    static void assigned(String text) {
        text = null;
        text.length();
    }

    void instance(int number, String text) {
        double wide = number;
        String copy = text;
        copy.length();
    }

    static void attempt(Runnable work) {
        try {
            work.run();
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
    }

    public static void main(String[] args) {
        String captured = null;
        int one = args.length + 1;
        attempt(() -> parameter(1, null));
        attempt(() -> assigned(""));
        attempt(() -> new Main().instance(1, null));
        attempt(() -> { int copy = one; captured.length(); });
        attempt(() -> { Node n = new Node(); n.next = n; n.next.next.next.next.next.next.items[0] = 1; });
        attempt(() -> { Node n = new Node(); n.find(null, null, null).value += 1; });
        attempt(() -> new Node().next.value = 1);
        attempt(() -> new Leaf().count());
        attempt(() -> { Leaf leaf = null; leaf.find(null, null, null); });
        attempt(() -> { Leaf leaf = null; leaf.toString(); });
        attempt(() -> { List<String> list = null; list.toString(); });
        attempt(() -> { int[][] rows = new int[3][]; int i = 1; rows[i + 1][0]++; });
        attempt(() -> { int[][] rows = new int[3][]; int[] at = {1}; rows[at[0]].clone(); });
        attempt(() -> { boolean[] flags = null; flags[0] = true; });
        attempt(() -> { String[] names = new String[2]; for (int i = 0; i < 2; i++) names[i].trim(); });
        attempt(() -> { String[] names = new String[2]; for (String each : names) each.trim(); });
        attempt(() -> { for (String each : Arrays.asList("", null)) each.trim(); });
        attempt(() -> { String a = null, b = null; (one > 0 ? a : b).length(); });
        attempt(() -> { String text = null; switch (text) { case "x": break; } });
        attempt(() -> { Color color = null; switch (color) { case RED: break; } });
        attempt(() -> { Integer number = null; switch (number) { case 1: break; } });
        attempt(() -> { Integer number = null; number++; });
        attempt(() -> { Object object = null; switch (object) { case String text: break; default: } });
        attempt(() -> { int[] numbers = null; for (int number : numbers) {} });
        attempt(() -> { List<Integer> numbers = null; for (int number : numbers) {} });
        attempt(() -> { for (int number : Arrays.asList((Integer) null)) {} });
        attempt(() -> { Map<String, Integer> map = new HashMap<>(); int number = map.get(""); });
        attempt(() -> { try { int a = 1; } finally { String text = null; text.length(); } });
        attempt(() -> { Object o = ""; if (o instanceof String s && one > 0) { String u = null; u.length(); } });
        attempt(() -> { Object o = ""; if (o instanceof String s && one > 0) {} String u = null; u.length(); });
        attempt(() -> { Object o = ""; switch (o) { case String s -> { String u = null; u.length(); } default -> {} } });
        attempt(() -> { throw null; });
        attempt(() -> new Main().new Inner().show());
        attempt(() -> new Object() { void show() { captured.length(); } }.show());
    }
}
