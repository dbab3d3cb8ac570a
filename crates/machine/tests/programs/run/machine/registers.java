//// a variable that changes within its expression
void main() {
    int i = 1;
    IO.println(i + i++ + i * (i = 5) + i);
    i = i++;
    i += i += 2;
    IO.println(i);
    int[] a = {0, 1, 2}, b = {5, 6, 7}, old = a;
    i = 0;
    a[i] = i = 2;
    a[i--] += i++ * 10;
    IO.println(a[(a = b)[0] - 5] + " " + Arrays.toString(old));
    long wide = i;
    IO.println(wide + (wide = 9) + " " + (i < (i = 7)) + " " + (i == i++));
    String text = "ab";
    IO.println(text.charAt((text = "wxyz").length() - 3));
}
//// a variable keeps its value when its assignment throws
void main() {
    Object number = 1;
    String text = "kept";
    int[] items = {1};
    int value = 3, zero = 0;
    try { text = (String) number; } catch (ClassCastException e) {}
    try { items = new int[] {2, 1 / zero}; } catch (ArithmeticException e) {}
    try { value = switch (zero) { default -> { try { yield 4; } finally { items[5]++; } } }; } catch (RuntimeException e) {}
    items = new int[] {items[0], items.length};
    IO.println(text + " " + Arrays.toString(items) + " " + value);
}
//// finally blocks around a result
int nested(int n) {
    try {
        try {
            return n;
        } finally {
            n = 100;
            try {
                try { return -1; } finally { throw new Error(); }
            } catch (Error e) {}
        }
    } finally {
        IO.println(String.valueOf(n + 1));
    }
}

void main() {
    IO.println(nested(7));
    outer:
    for (int i = 0; i < 3; i++) {
        for (;;) {
            try {
                if (i == 0) continue outer;
                if (i == 1) break;
                throw new IllegalStateException();
            } finally {
                IO.println("finally " + i);
                if (i == 2) break outer;
            }
        }
    }
}
//// bindings that outlive their conditions
void main() {
    Object thing = 1;
    for (int i = 0; !(thing instanceof String text); i++) thing = i < 2 ? i : "done";
    int other = Math.max(1, 2);
    IO.println(text + other);
    if (!(thing instanceof CharSequence letters) || Math.abs(other) > 5) return;
    IO.println(String.join("-", "a", thing instanceof String s && s.length() > 1 ? s : "", letters));
}
//// the edges of numbers
void main() {
    int least = Integer.MIN_VALUE, minusOne = -1;
    long longLeast = Long.MIN_VALUE;
    IO.println(least / minusOne + " " + least % minusOne + " " + least / -1 + " " + -least + " " + (5 - least));
    IO.println(longLeast / minusOne + " " + longLeast % -1 + " " + (longLeast >= Long.MIN_VALUE) + " " + (longLeast >>> 65));
    IO.println((least >> 33) + " " + (least >>> 32) + " " + (minusOne >>> 1) + " " + (minusOne << 63) + " " + (longLeast >> -1));
    double nan = 0.0 / 0, zero = 0;
    IO.println((nan < 1) + " " + !(nan >= 1) + " " + (nan != nan) + " " + -zero + " " + (zero - 0.0) + " " + (-zero - 0.0));
    float third = 1f / 3;
    long odd = (1L << 60) + (1L << 36) + 1;
    IO.println(third * 3 + " " + (third + 1e8f) + " " + (float) odd + " " + (double) third + " " + third % 0.1f);
    double big = 1e10;
    IO.println((byte) big + " " + (int) (char) -big + " " + (long) nan + " " + (int) (char) (byte) minusOne);
}
//// constants beside null and patterns
enum Size { SMALL, MEDIUM, LARGE }

void main() {
    for (Size size : new Size[] {Size.LARGE, null, Size.SMALL, Size.MEDIUM}) {
        IO.println(switch (size) { case SMALL, MEDIUM -> "fits"; case null -> "none"; case LARGE -> "too big"; });
    }
    for (Integer number : new Integer[] {-7, 1000, 3, null}) {
        IO.println(switch (number) { case 1000 -> "round"; case Integer n when n < 0 -> "minus"; case null, default -> "other"; });
    }
    Character letter = 'b';
    IO.println(switch (letter) { case 'a' -> 1; case 'b' -> 2; case Character other -> 3; });
}
//// division by powers of two
void main() {
    for (int n : new int[] {0, 1, -1, 7, -7, -8, Integer.MAX_VALUE, Integer.MIN_VALUE}) {
        long wide = n * 4294967296L + n % 5;
        IO.println(n / 1 + " " + n % 1 + " " + n / 2 + " " + n % 2 + " " + n / (1 << 30) + " " + n % 8 + " " + n / -2);
        IO.println(wide / 2 + " " + wide % 2 + " " + wide / (1L << 62) + " " + wide % (1L << 62) + " " + wide / Long.MIN_VALUE);
    }
}
