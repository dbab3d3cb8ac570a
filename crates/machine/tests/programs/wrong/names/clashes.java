//// a method after the class
public class Main {
    public static void main(String[] a) {
    }
}
static void f() {
}
//// a field before the class
int a = 1;
public class Main {
    public static void main(String[] a) {
    }
}
//// a class named like its import
import java.util.Random;
class Random {
}
class Main {
    public static void main(String[] a) {
    }
}
//// two imports of one name
import java.util.List;
import java.awt.List;
void main() {
}
//// a name in two imported packages
import java.util.*;
import java.awt.*;
class Main {
    public static void main(String[] a) {
        List<String> l = new ArrayList<>();
    }
}
//// an annotation in small letters
class A {
    @override
    public String toString() {
        return "";
    }
}
void main() {
}
//// an annotation out of place
class A {
    @Override
    int a;
}
void main() {
}
//// an unknown annotation
@Test
void main() {
}
