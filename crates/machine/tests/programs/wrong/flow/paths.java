//// a variable of an earlier case
void main() {
    switch (1) {
        case 0:
        int a = 1;
        case 1:
        a++;
    }
}
//// a variable in its own value
void main() {
    int a = 1;
    int b = a + b;
}
//// a variable declared where nothing runs
void main() {
    if (false) {
        int a;
        a++;
    }
}
//// skipped by a continue
void main() {
    int a;
    do {
        if (Math.abs(1) > 0) continue;
        a = 1;
    } while (a > 0);
}
//// set only in an assertion
void main() {
    int a;
    assert (a = 1) > 0;
    a++;
}
//// read in a finally
void main() {
    int a;
    try {
        a = 1;
    } finally {
        a++;
    }
}
//// an old switch on every constant
void main() {
    enum Side { LEFT }
    int a;
    switch (Side.LEFT) {
        case LEFT -> a = 1;
    }
    a++;
}
//// read by a lambda too early
void main() {
    int a;
    Runnable r = () -> IO.println(a);
    a = 1;
}
//// read by a local class too early
void main() {
    int a;
    class A {
        int b = a;
    }
    a = 1;
}
//// a final is assigned in a try and its catch
void main() {
    final int a;
    try {
        a = 1;
    } catch (Exception e) {
        a = 2;
    }
}
//// a final is assigned in an inner loop
void main() {
    final int a;
    while (Math.abs(1) > 0) {
        while (Math.abs(1) > 0) {
            a = 1;
            break;
        }
    }
}
//// a final is assigned by a lambda
void main() {
    final int a;
    Runnable r = () -> {
        a = 1;
    };
}
//// a final loop variable is stepped
void main() {
    for (final int i = 0; i < 2;
    i++) {
    }
}
//// a variable that a loop assigns is captured
void main() {
    int a;
    for (int i = 0; i < 2; i++) {
        a = i;
        Runnable r = () -> IO.println(a);
    }
}
//// an anonymous class steps a variable
void main() {
    int a = 0;
    new Object() {
        void f() {
            IO.println(a);
            a++;
        }
    };
}
//// a guard reads a variable that changes
void main() {
    int a = 0;
    a++;
    switch ((Object) 1) {
        case Integer b when b > a -> {}
        default -> {}
    }
}
//// a constructor returns too early
class Main {
    final int a;
    Main(int b) {
        if (b > 0)
        return;
        a = b;
    }
}
//// a final field is assigned after this
class Main {
    final int a;
    Main() {
        a = 1;
    }
    Main(int b) {
        this();
        a = b;
    }
}
//// a final field is assigned by a block and a constructor
class Main {
    final int a;
    {
        a = 1;
    }
    Main() {
        a = 2;
    }
}
//// a final field of another object
class Main {
    final int a;
    Main(Main other) {
        a = 1;
        other.a = 2;
    }
}
//// a final field is read by a field's lambda
class Main {
    final int a;
    Runnable r = () -> IO.println(this.a);
    Main() {
        a = 1;
    }
}
//// a static final is assigned through its class
class Main {
    static final int A;
    static {
        Main.A = 1;
    }
}
//// a compact constructor assigns a field
record Main(int a) {
    Main {
        this.a = a;
    }
}
//// an initializer that never ends
class Main {
    static {
        while (true) {
        }
    }
}
//// an arm that gives no value
void main() {
    int a = switch (1) {
        case 1 -> {
            IO.println();
        }
        default -> 2;
    };
}
//// a last case that gives no value
void main() {
    int a = switch (1) {
        case 1:
        yield 1;
        default:
        IO.println();
    };
}
//// a lambda that may give no value
void main() {
    IntSupplier s = () -> {
        if (Math.abs(1) > 0) return 1;
    };
}
//// a break that a finally overrides
void main() {
    while (true) {
        try {
            break;
        } finally {
            continue;
        }
    }
    IO.println();
}
//// a semicolon after return
void main() {
    return;
    ;
}
//// a nested class's missing return comes first
class Main {
    int f() {
    }
    class A {
        int g() {
        }
    }
}
//// a rethrow of an assigned parameter
void main() {
    try {
    } catch (Exception e) {
        e = null;
        throw e;
    }
}
//// a block throws what one constructor does not declare
class Main {
    {
        Thread.sleep(1);
    }
    Main() throws Exception {
    }
    Main(int a) {
    }
}
//// an anonymous class's block throws
void main() {
    new Object() {
        {
            Thread.sleep(1);
        }
    };
}
