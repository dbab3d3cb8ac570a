//// assigned by a condition
void main() {
    int a, b, c;
    if (Math.abs(1) > 0 && (a = 1) > 0) IO.println(a);
    if (!(Math.abs(1) > 0 && (b = 2) > 0)) return;
    while (Math.abs(1) < 0 || (c = 3) < 0) IO.println();
    IO.println(b + c);
}
//// constants decide
void main() {
    int a, b, never;
    if (true) a = 1;
    while (true) {
        b = 2;
        break;
    }
    if (false) never++;
    IO.println(a + b + " " + (false && never > 0));
}
//// a final is assigned once in a loop
void main() {
    final int a;
    for (;;) {
        final int b;
        b = 2;
        if (Math.abs(b) < 0) continue;
        a = b;
        break;
    }
    IO.println(a);
}
//// a finally assigns on the way out
void main() {
    int a;
    done:
    try {
        break done;
    } finally {
        a = 1;
    }
    IO.println(a);
}
//// a switch expression as a condition
void main() {
    int a;
    if (switch (Math.abs(1)) {
        case 1 -> (a = 1) > 0;
        default -> false;
    }) IO.println(a);
}
//// effectively final on both paths
void main() {
    int a;
    if (Math.abs(1) > 0) a = 1;
    else a = 2;
    for (int b : new int[] {3}) {
        Runnable r = () -> IO.println(a + b);
        r.run();
    }
}
//// a rethrow is as narrow as its try
void main() {
    try {
        try {
            throw new IOException("inner");
        } catch (Exception e) {
            throw e;
        }
    } catch (IOException e) {
        IO.println(e);
    }
}
//// a finally swallows an exception
void main() {
    try {
        throw new Exception();
    } finally {
        IO.println("swallowed");
        return;
    }
}
//// a static final is read through its class before it is set
class Main {
    static final int A;
    static {
        IO.println(Main.A);
        A = 1;
    }
    public static void main(String[] args) {
        IO.println(A);
    }
}
//// a block throws what every constructor declares
class Main {
    final int a;
    {
        Thread.sleep(0);
        a = 1;
    }
    Main() throws InterruptedException {
    }
    Main(int b) throws Exception {
        this();
    }
    public static void main(String[] args) throws Exception {
        IO.println(new Main(2).a);
    }
}
