//// a repeated modifier
public
public class Main {
}
//// a semicolon between imports
import java.util.List;
;
import java.util.Map;
class Main {
}
//// an import after a class
class Main {
}
import java.util.List;
//// an import of one name
import Scanner;
class Main {
}
//// a package with loose methods
package shop;
void main() {
}
//// two loose fields without values
int a, b;
void main() {
}
//// a class called record
class Main {
    class record {
    }
}
//// var for a field
class Main {
    var a = 1;
}
//// var for a parameter
class Main {
    void f(var a) {
    }
}
//// var for two variables
void main() {
    var a = 1,
    b = 2;
}
//// var with brackets
void main() {
    var a[] = new int[1];
}
//// var for some of a lambda's parameters
void main() {
    BinaryOperator<Integer> add = (var a, Integer b) -> a + b;
}
//// types for some of a lambda's parameters
void main() {
    BinaryOperator<Integer> add = (Integer a, b) -> a + b;
}
//// an underscore for a field
class Main {
    int _ = 1;
}
//// an underscore for a parameter
class Main {
    void f(int _) {
    }
}
//// an underscore without a value
void main() {
    int _;
}
//// an underscore is read
void main() {
    int _ = 1;
    int a = _;
}
//// a void variable
class Main {
    void a;
}
//// a parameter after the variable ones
class Main {
    void f(int... a,
    int b) {
    }
}
//// a static parameter
class Main {
    void f(static int a) {
    }
}
//// a constant of an interface without a value
interface Main {
    int A;
}
//// a block in an interface
interface Main {
    {
    }
}
//// a field in a record
record Main(int a) {
    int b;
}
//// a record that extends
record Main(int a) extends Object {
}
//// permits without sealed
class Main permits Other {
}
class Other extends Main {
}
//// constants without a comma
enum Main {
    RED
    GREEN
}
//// constants without their semicolon
enum Main {
    RED, GREEN
    int a;
}
//// a constant after the semicolon
enum Main {
    RED;
    GREEN;
}
//// a class as a loop's body
void main() {
    while (true)
    class A {
    }
}
//// a return after an arrow
void main() {
    switch (1) {
        case 1 ->
        return;
    }
}
//// a guard on a constant
void main() {
    switch (1) {
        case 1 when true -> {}
    }
}
//// a for-each without a type
void main() {
    int a;
    for (a : new int[1]) {
    }
}
//// a call as a resource
void main() {
    try (new Scanner("")) {
    }
}
//// an error inside a stray else
void main() {
    int a;
    else {
        a = 1
    }
}
