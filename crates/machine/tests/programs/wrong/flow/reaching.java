//// no return at all
int twice(int n) {
    IO.println(n * 2);
}
void main() {}
//// returns only under ifs
int sign(int n) {
    if (n > 0) return 1;
    else if (n <= 0) return -1;
}
void main() {}
//// returns only in a loop
int find(int[] a) {
    for (int n : a) return n;
}
void main() {}
//// returns only in a switch
String name(int n) {
    switch (n) { case 1: return "one"; }
}
void main() {}
//// no return in a catch
int read() {
    try { return 1; } catch (Exception e) { IO.println(e); }
}
void main() {}
//// a break leaves an endless loop
int get() {
    while (true) { if ("".isEmpty()) break; return 1; }
}
void main() {}
//// a statement after return
void main() {
    return;
    IO.println("late");
}
//// break after return
int get(int n) {
    switch (n) { case 1: return 1;
        break; }
    return 0;
}
void main() {}
//// a statement after an endless loop
void main() {
    Scanner in = new Scanner(System.in);
    while (true) in.next();
    in.close();
}
//// a statement after a throw
void main() {
    throw new Error();
    int n = 1;
}
//// a statement after continue
void main() {
    for (;;) { continue;
        IO.println(); }
}
//// the body of while false
void main() {
    while (false)
        IO.println();
}
//// after an if whose branches both leave
int get(boolean b) {
    if (b) return 1; else return 2;
    return 3;
}
void main() {}
