//// break outside a loop
void main() {
    if (true)
        break;
}
//// continue in a switch alone
void main() {
    switch (1) {
        case 1: continue;
    }
}
//// an unknown label
void main() {
    for (;;)
        break outer;
}
//// continue to a block
void main() {
    block: { for (;;)
        continue block; }
}
//// break out of a lambda
void main() {
    for (;;) {
        Runnable r = () -> { break; };
    }
}
//// a value from a void method
void main() {
    return 0;
}
//// no value from an int method
int get() {
    return;
}
void main() {}
//// a value of the wrong type
int half(int n) {
    return
        n / 2.0;
}
void main() {}
//// yield outside a switch
void main() {
    yield 1;
}
//// an assertion of a number
void main() {
    assert 1;
}
