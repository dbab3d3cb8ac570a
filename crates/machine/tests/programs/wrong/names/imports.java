//// a public class unlike its file
import java.util.Scanner;

public class Homework { public static void main(String[] args) {} }
//// a public class in another case

public class main { public static void main(String[] args) {} }
//// a second public class
public class Main { public static void main(String[] args) {} }
public class Dog {}
//// a misspelt class
import java.util.Random;
import java.util.scanner;
public class Main { public static void main(String[] args) {} }
//// a misspelt package
import java.util.Random;
import java.utils.*;
public class Main { public static void main(String[] args) {} }
//// a package without a star
import java.util.Random;
import java.util;
public class Main { public static void main(String[] args) {} }
//// a class in the wrong package
import java.util.Random;
import java.io.Scanner;
public class Main { public static void main(String[] args) {} }
//// a star does not reach into packages
import java.*;
public class Main {
    public static void main(String[] args) { Random r; }
}
//// an unknown static member
import java.util.Random;
import static java.lang.Math.tau;
public class Main { public static void main(String[] args) {} }
//// an import with the class's own name
import java.util.List;
import java.util.Random;
class Random { public static void main(String[] args) {} }
//// two imports of one name
import a.Tool;
import b.Tool;
public class Main { public static void main(String[] args) {} }
//// file a/Tool.java
package a; public class Tool {}
//// file b/Tool.java
package b; public class Tool {}
//// an ambiguous name
import a.*;
import java.util.*;
public class Main {
    public static void main(String[] args) { Random r; }
}
//// file a/Random.java
package a; public class Random {}
//// a class of another package without its import
public class Main {
    public static void main(String[] args) { new Tool(); }
}
//// file a/Tool.java
package a; public class Tool {}
