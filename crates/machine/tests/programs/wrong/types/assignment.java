//// a double in an int
void main() {
    int n = 2.5;
}
//// a power in an int
void main() {
    int n = Math.pow(2, 3);
}
//// a rounded double in an int
void main() {
    int n = Math.round(2.5);
}
//// a cast that covers too little
void main() {
    int n = (int) 6
        * Math.random();
}
//// a double in a float
void main() {
    float f = 3.14;
}
//// a long in an int
void main() {
    int n = 5L;
}
//// a sum in a byte
void main() {
    byte a = 1;
    byte b = a + 1;
}
//// a constant too large for a byte
void main() {
    byte b = 128;
}
//// a negative character
void main() {
    char c = -1;
}
//// a sum in a char
void main() {
    char c = 'a';
    c = c + 1;
}
//// a byte in a char
void main() {
    byte b = 1;
    char c = b;
}
//// a string in an int
void main() {
    int n = "5";
}
//// a line in an int
void main() {
    Scanner in = new Scanner(System.in);
    int n =
        in.nextLine();
}
//// an int in a string
void main() {
    String s = 5;
}
//// a character in a string
void main() {
    String s = "abc".charAt(0);
}
//// a string in a char
void main() {
    char c = "a";
}
//// an int in a boolean
void main() {
    boolean b = 1;
}
//// a boolean in an int
void main() {
    int n = 1 > 0;
}
//// null in an int
void main() {
    int n = null;
}
//// an int in a Double
void main() {
    Double d = 1;
}
//// an int in a Long
void main() {
    Long l = 1;
}
//// a Double in an int
void main() {
    Double d = 1.0;
    int n = d;
}
//// an object in a string
void main() {
    Object o = "s";
    String s = o;
}
//// a superclass in a subclass
class Animal {}
class Dog extends Animal {}
void main() {
    Dog d = new Animal();
}
//// nothing in a variable
void show() {}
void main() {
    int n = show();
}
//// a builder in a string
void main() {
    String s = new StringBuilder("ab").reverse();
}
//// a wrong field
void main() {}
int n = "five";
//// a wrong branch
void main() {
    int n = "".isEmpty()
        ? 1
        : "two";
}
//// a branch of nothing
void main() {
    Object o = true
        ? IO.println()
        : 1;
}
//// var without a value
void main() {
    var n;
}
//// var with null
void main() {
    var n = null;
}
//// var with braces
void main() {
    var n = {1, 2};
}
//// var with a lambda
void main() {
    var f = () -> 1;
}
//// var with nothing
void main() {
    var v = IO.println();
}
//// var from itself
void main() {
    var n = n + 1;
}
//// var keeps its type
void main() {
    var n = 1;
    n = "one";
}
//// var as a field
void main() {}
var n = 1;
