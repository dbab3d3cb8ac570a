//// a pattern outlives an if that never ends
void main() {
    Object o = 1;
    if (!(o instanceof Integer i)) {
        while (true) {}
    }
    i++;
}
//// a pattern outlives a for
void main() {
    Object o = 1;
    for (; !(o instanceof Integer i);) {
    }
    i++;
}
//// a compact file has a class of its own name
class Main {
}
void main() {
    Main m = new Main();
}
