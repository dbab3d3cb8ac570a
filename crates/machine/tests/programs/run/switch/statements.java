//// cases fall through
void main() {
    for (int n = 0; n < 6; n++) {
        switch (n) {
            case 1: IO.print("one ");
            case 2: IO.print("two "); break;
            default: IO.print("other ");
            case 3: case 4: IO.print("few ");
        }
        IO.println();
    }
}
//// sparse and extreme labels
void main() {
    for (int n : new int[] {Integer.MIN_VALUE, -1, 0, 1000000, Integer.MAX_VALUE, 7})
        switch (n) {
            case Integer.MIN_VALUE: IO.println("min"); break;
            case -1, 1000 * 1000: IO.println("listed"); break;
            case Integer.MAX_VALUE: IO.println("max");
        }
}
//// a value far outside dense labels
void main() {
    for (int n : new int[] {Integer.MIN_VALUE, 0, 2, 5, Integer.MAX_VALUE})
        switch (n) { case 1 -> IO.print("a"); case 2 -> IO.print("b"); case 3 -> IO.print("c"); case 4 -> IO.print("d"); default -> IO.print("-"); }
}
//// on characters and bytes
void main() {
    for (char c : "aB7".toCharArray())
        switch (c) { case 'a': case 66: IO.println("letter"); break; default: IO.println("other"); }
    byte b = -3;
    switch (b) { case -3: IO.println("byte"); }
    switch (65) { case 'A': IO.println("int"); }
}
//// on strings whose hashes collide
void main() {
    final String named = "B" + "B";
    for (String s : new String[] {new String("Aa"), "BB", "C#", ""})
        switch (s) {
            case "Aa": IO.println(1); break;
            case named: IO.println(2); break;
            case "": IO.println(3); break;
            default: IO.println(4);
        }
}
//// on null
enum Size { S }
void main() {
    String s = null;
    Integer i = null;
    Size size = null;
    try { switch (s) { default: IO.println("no"); } } catch (NullPointerException e) { IO.println("string"); }
    try { switch (i) { case 1: } } catch (NullPointerException e) { IO.println("box"); }
    switch (size) { case S: }
}
//// a case for null
enum Size { S, M }
void main() {
    for (String s : new String[] {null, "a", "b"})
        switch (s) { case null -> IO.println("null"); case "a" -> IO.println("A"); default -> IO.println("other"); }
    for (Size size : new Size[] {null, Size.S, Size.M})
        IO.println(switch (size) { case S -> 1; case null, default -> 0; });
}
//// break leaves the switch and continue the loop
void main() {
    loop:
    for (int i = 0; ; i++) {
        switch (i) {
            case 0: continue;
            case 1: break;
            case 2: for (;;) break; IO.print("inner "); break;
            case 3: break loop;
        }
        IO.println(i);
    }
}
//// a variable is shared by later cases
void main() {
    for (int n = 0; n < 2; n++)
        switch (n) {
            case 0: int x = 5; IO.println(x); break;
            case 1: x = 6; IO.println(x);
        }
}
//// arrows do not fall through
void main() {
    for (int n = 0; n < 5; n++)
        switch (n) {
            case 0 -> IO.println("zero");
            case 1, 2 -> { if (n == 2) break; IO.println("one"); }
            case 4 -> throw new IllegalStateException();
        }
}
//// empty, and with the selector worked out once
int next() { IO.println("selector"); return 2; }
void main() {
    switch (next()) {}
    switch (next()) { case 0: case 1: case 3: default: }
    int n = 1;
    switch (n++) { case 1: switch (n) { case 2: IO.println("nested"); break; } IO.println("after"); }
}
//// on an enum, with some constants left out
enum Day { MON, TUE, SAT, SUN }
void main() {
    for (Day day : Day.values()) {
        switch (day) { case SUN: case SAT: IO.println("rest"); break; case MON: IO.println("start"); }
        switch (day) { case Day.TUE -> IO.println("qualified"); default -> {} }
    }
}
