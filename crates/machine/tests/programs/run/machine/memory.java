//// garbage is collected, and what is reachable is kept
class Node {
    Node next;
    long number;
    String[] names;
}

static Node kept;

void main() {
    IntSupplier last = null;
    for (int i = 0; i < 60_000; i++) {
        Node node = new Node();
        node.number = i;
        node.names = new String[] {"n" + i};
        int[] garbage = new int[3000];
        if (i % 100 == 0) {
            node.next = kept;
            kept = node;
            garbage[1] = i;
            last = () -> garbage[1];
        }
    }
    long sum = last.getAsInt();
    for (Node node = kept; node != null; node = node.next) sum += node.number + node.names[0].hashCode();
    IO.println(sum);
}
//// deep calls
int depth(int n) {
    return n == 0 ? 0 : 1 + depth(n - 1);
}

void main() {
    IO.println(depth(5_000));
    try {
        depth(-1);
    } catch (StackOverflowError e) {
        IO.println(e + " " + e.getStackTrace().length);
    }
    depth(-1);
}
//// shared objects
void main() {
    Integer small = 127, alsoSmall = 127, large = 128, alsoLarge = 128;
    Character letter = 'a', accent = 'é';
    Double one = 1.0, alsoOne = 1.0;
    IO.println((small == alsoSmall) + " " + (large == alsoLarge) + " " + (one == alsoOne));
    IO.println((letter == (Character) 'a') + " " + (accent == (Character) 'é') + " " + (Boolean.TRUE == (Boolean) true));
    String a = "a", joined = a + "b";
    IO.println((joined == "ab") + " " + (joined.intern() == "ab") + " " + ("a" + "b" == "ab") + " " + (a + "" == a));
    Runnable[] made = new Runnable[4];
    for (int i = 0; i < 2; i++) {
        made[i] = () -> {};
        made[2 + i] = () -> a.length();
    }
    IO.println((made[0] == made[1]) + " " + (made[2] == made[3]));
}
//// the library is first used with the stack full
int sink() {
    try {
        return sink();
    } catch (StackOverflowError e) {
        return Math.max(1, System.lineSeparator().length());
    }
}

void main() {
    IO.println(sink());
}
