//// literals are interned across classes
class Other { static String hello = "hello"; }
void main() {
    String a = "hello", b = new String("hello");
    IO.println((a == "hello") + " " + (a == Other.hello) + " " + (a == b) + " " + (a == b.intern()) + " " + a.equals(b));
}
//// constant expressions are interned
static final String PREFIX = "he";
void main() {
    final String fixed = "llo";
    String loose = "llo";
    final String late;
    late = "llo";
    IO.println(("hello" == PREFIX + fixed) + " " + ("hello" == PREFIX + loose) + " " + ("hello" == PREFIX + late));
    IO.println(("a1true2.5c" == "a" + 1 + true + 2.5 + 'c') + " " + ("x" == (String) "x") + " " + ("y" == (1 < 2 ? "y" : "n")));
}
//// joining at run time makes a new string
void main() {
    String a = "a", empty = "";
    IO.println((a + empty == a) + " " + (a + "" == a) + " " + (empty + empty == ""));
}
//// input is never a literal
void main() {
    String answer = new Scanner(System.in).next();
    IO.println((answer == "yes") + " " + answer.equals("yes"));
}
//// input
yes
//// joining goes left to right
void main() {
    int a = 1, b = 2;
    IO.println(a + b + "=" + a + b + (a + b) + a * b);
    IO.println('a' + b + "" + 'a' + b);
    IO.println("" + 1.0f + 1e10 + 1L + (byte) -1 + null + false);
}
//// joining calls toString
class Odd { public String toString() { return null; } }
class Named { public String toString() { return "named"; } }
void main() {
    Object none = null;
    IO.println("a" + new Odd() + none + new Named());
    IO.println(new Named() + "");
}
//// each part becomes text before the next is worked out
void main() {
    StringBuilder b = new StringBuilder("a");
    IO.println("" + b + b.append("b") + b);
    List<Integer> list = new ArrayList<>();
    IO.println(list + " " + list.add(1) + " " + list);
}
//// escapes
void main() {
    for (char c : "\b\t\n\f\r\"\'\\\s\0\7\77\377\400\18".toCharArray()) IO.print((int) c + " ");
    IO.println('\'' + "" + '"' + '\\' + '\101');
}
//// unicode escapes are read first
void main() {
    int \u0061b = 3;
    IO.println(ab + "\u0041\uu0042\\u0043" + '\u00e9');
    // \u000a IO.println("not a comment");
}
//// a string is UTF-16
void main() {
    String s = "é😀ß";
    IO.println(s + s.length() + " " + (int) s.charAt(1) + " " + (int) s.charAt(2) + " " + s.hashCode());
    IO.println("" + s.charAt(1) + s.charAt(2));
    IO.println(s.substring(0, 2) + "|");
}
//// names in any alphabet
void main() {
    int größe = 1, 数 = 2, $ = 3, _x = 4, π = 5, £ = 6;
    IO.println(größe + 数 + $ + _x + π + £);
}
//// an array of characters prints only by itself
void main() {
    char[] letters = {'h', 'i'};
    System.out.println(letters);
    IO.println(("" + letters).startsWith("[C@") + String.valueOf(letters));
}
//// comments
void main() { /* one /* not nested */ IO.println("/* text */ // too"); // the rest */
    IO.println(4 /**/ / /***/ 2); /** stray */
}
//// a text block loses its common indentation
void main() {
    IO.print("""
        one
          two

        three
      """);
    IO.print("""
        no line break""");
    IO.print("""
        """ + "|");
}
//// escapes in a text block
void main() {
    IO.print("""
        joined \
        here "quoted" ""twice"" \"""
        kept\s
        tab\tand\nbreak \\
        """);
}
//// a text block is a constant
void main() {
    IO.println("a\n" == """
        a
        """);
    IO.print("""
        %d items
        """.formatted(3));
}
