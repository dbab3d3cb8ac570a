//// random specifiers on each kind of value
String pick(Random random, String... choices) { return choices[random.nextInt(choices.length)]; }

void main() {
    Object[] values = {
        null, true, "text", 'c', 0, -1234567, 65, (byte) -3, (short) -300, Long.MIN_VALUE, 0.0, -0.0, 1.005,
        -9999.9996, 0.00004, 1e21, 1.1f, Double.NaN, -1 / 0.0, 1 / 0.0,
        new BigInteger("-123456789012345678901"), Locale.US,
    };
    Random random = new Random(3);
    for (int i = 0; i < 12000; i++) {
        String format = "%" + pick(random, "", "", "", "", "", "", "1$", "2$");
        while (random.nextInt(5) < 2) format += pick(random, "-", "#", "+", " ", "0", ",", "(", "<");
        format += pick(random, "", "3", "14") + pick(random, "", "", "", "", ".0", ".3");
        String whole = format + pick(random, "d d d f f f s s S b B c C x X o e E g G n %".split(" "));
        Object value = values[random.nextInt(values.length)];
        IO.print(whole + " " + value + ": ");
        show(() -> "[" + String.format(whole, value) + "]");
    }
}

void show(Callable call) {
    try {
        Object value = call.call();
        IO.println(value instanceof Object[] parts ? parts.length + Arrays.toString(parts) : value);
    } catch (Exception e) {
        IO.println(e);
    }
}

interface Callable { Object call() throws Exception; }

//// rounding
void main() {
    Random random = new Random(4);
    for (int i = 0; i < 2000; i++) {
        BigDecimal exact = BigDecimal.valueOf(random.nextInt(-2000, 2000) * 5L, random.nextInt(-4, 9));
        double x = exact.doubleValue();
        System.out.printf("%.0f %<.2f %<,f %<.1e %<.2g %<g %.3f %,.2f%n", x, (float) x, exact);
    }
}

//// faulty formats
void main() {
    String[] formats = {
        "%", "a% ", "%5", "%.f", "%y", "%i", "%D", "%F", "%0$s", "%!", "% !", "100% sure", "%.2 f", "%\n",
        "%$d", "%t", "%99999999999d", "%.99999999999f", "%99999999999$d", "%s %s %s", "%2$s %s %<s %s",
        "%1$<d", "%1$%", "%h",
    };
    for (String format : formats) show(() -> String.format(format, 1, "b"));
    show(() -> String.format("%s %3$s", (Object[]) null));
    show(() -> String.format(Locale.US, "%,d", 1000));
}

void show(Callable call) {
    try {
        Object value = call.call();
        IO.println(value instanceof Object[] parts ? parts.length + Arrays.toString(parts) : value);
    } catch (Exception e) {
        IO.println(e);
    }
}

interface Callable { Object call() throws Exception; }

//// what is printed before a fault
void main() {
    Object noisy = new Object() {
        public String toString() {
            System.out.print("<asked>");
            return "it";
        }
    };
    show(() -> System.out.printf("a %s b %d c", noisy, "x"));
    show(() -> System.out.printf("a %d b %y", 1));
    show(() -> System.out.printf("a %d b %d", 1));
}

void show(Callable call) {
    try {
        Object value = call.call();
        IO.println(value instanceof Object[] parts ? parts.length + Arrays.toString(parts) : value);
    } catch (Exception e) {
        IO.println(e);
    }
}

interface Callable { Object call() throws Exception; }
