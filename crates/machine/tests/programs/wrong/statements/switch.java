//// on a double
void main() {
    double d = 1;
    switch (d) { default: }
}
//// on a long
void main() {
    long l = 1;
    switch (l) { case 1: }
}
//// on a boolean
void main() {
    switch (1 > 0) { case true: }
}
//// a label twice
void main() {
    switch (1) {
        case 97:
        case 'a':
    }
}
//// a string twice
void main() {
    switch ("a") {
        case "a" -> {}
        case "b", "a" -> {}
    }
}
//// default twice
void main() {
    switch (1) {
        default:
        default:
    }
}
//// a variable as a label
void main() {
    int one = 1;
    switch (1) {
        case one:
    }
}
//// a condition as a label
void main() {
    int n = 1;
    switch (n) {
        case n > 90:
    }
}
//// a string label for a character
void main() {
    switch ('a') {
        case "a":
    }
}
//// a character label for a string
void main() {
    switch ("a") {
        case 'a':
    }
}
//// a label too large for a byte
void main() {
    switch ((byte) 1) {
        case 200:
    }
}
//// null for an int
void main() {
    switch (1) {
        case null:
        default:
    }
}
//// a label that the enum lacks
enum Day { MON }
void main() {
    switch (Day.MON) {
        case TUE:
    }
}
//// an expression without a default
void main() {
    int n = switch (1) {
        case 1 -> 1;
    };
}
//// an expression misses a constant
enum Day { MON, TUE }
void main() {
    int n = switch (Day.MON) {
        case MON -> 1;
    };
}
//// patterns miss a subtype
sealed interface Coin {}
record Heads() implements Coin {}
record Tails() implements Coin {}
void main() {
    Coin c = new Heads();
    switch (c) {
        case Heads h -> {}
    }
}
//// a pattern after a wider one
void main() {
    Object o = 1;
    switch (o) {
        case Number n -> {}
        case Integer i -> {}
        default -> {}
    }
}
//// a pattern after default
void main() {
    Object o = 1;
    switch (o) {
        default -> {}
        case Integer i -> {}
    }
}
//// falling into a pattern
void main() {
    Object o = 1;
    switch (o) {
        case String s: IO.println(s);
        case Integer i: break;
        default:
    }
}
//// a constant for an object
void main() {
    Object o = 1;
    switch (o) {
        case 1 -> {}
        default -> {}
    }
}
//// a block that yields nothing
void main() {
    int n = switch (1) {
        case 1 -> 1;
        default -> {
            IO.println();
        }
    };
}
//// a result of the wrong type
void main() {
    int n = switch (1) {
        case 1 -> 1;
        default -> "many";
    };
}
//// return from an expression
int get() {
    return switch (1) {
        case 1 -> 1;
        default -> { return 2; }
    };
}
void main() {}
//// break from an expression
void main() {
    for (;;) IO.println(switch (1) {
        case 1 -> 1;
        default -> { break; }
    });
}
//// an expression with no result
void main() {
    int n = switch (1) {
        default -> throw new Error();
    };
}
