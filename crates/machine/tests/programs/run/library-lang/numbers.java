//// parsing
void main() {
    String[] texts = {
        "", " ", "-", "+", "0", "-0", "+7", "007", " 1", "1 ", "1.0", "1.", ".5", ".", "1e3", "1e", "1E-2",
        "1f", "2D", "1dd", "1L", "1,000", "1_0", "1.2.3", "-..", "127", "128", "-129", "32768", "2147483647",
        "2147483648", "-2147483648", "9223372036854775807", "9223372036854775808", "-9223372036854775808",
        "ff", "Z", "0x1", "NaN", "-Infinity", "+NaN", "nan", "inf", "Infinityd", "1e999", "1e-999",
        "1e99999999999", "١٢", "--1", "+-1", "1.00000017881393432617187499", "TRUE",
    };
    for (String s : texts) {
        show(() -> Integer.parseInt(s));
        show(() -> Integer.valueOf(s, 16));
        show(() -> Long.parseLong(s));
        show(() -> Long.parseLong(s, 36));
        show(() -> Short.parseShort(s));
        show(() -> Byte.valueOf(s));
        show(() -> Double.parseDouble(s));
        show(() -> Float.valueOf(s));
        show(() -> Boolean.parseBoolean(s));
    }
    show(() -> Integer.parseInt(null));
    show(() -> Integer.parseInt("1", 1));
    show(() -> Long.parseLong("1", 37));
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

//// whole numbers
void main() {
    long[] values = {0, 1, -1, 7, -7, 255, 46341, Integer.MIN_VALUE, Integer.MAX_VALUE, Long.MIN_VALUE,
            Long.MAX_VALUE};
    for (long a : values) {
        int i = (int) a;
        IO.println(List.of(Integer.toBinaryString(i), Integer.toOctalString(i), Integer.toHexString(i),
                Integer.toString(i, 36), Integer.toString(i, 99), Integer.toUnsignedString(i),
                Integer.bitCount(i), Integer.reverse(i), Integer.reverseBytes(i), Integer.highestOneBit(i),
                Integer.lowestOneBit(i), Integer.numberOfLeadingZeros(i), Integer.numberOfTrailingZeros(i),
                Integer.rotateRight(i, 3)));
        IO.println(List.of(Long.toBinaryString(a), Long.toHexString(a), Long.toString(a, 3),
                Long.hashCode(a), Long.bitCount(a), Long.reverse(a), Long.highestOneBit(a),
                Long.rotateLeft(a, 70), Long.signum(a), Long.valueOf(a).byteValue(),
                Long.valueOf(a).floatValue(), Math.abs(a), Math.abs(i)));
        show(() -> Math.toIntExact(a));
        show(() -> Math.negateExact(a));
        show(() -> Math.incrementExact(i));
        show(() -> Math.decrementExact(a));
        for (long b : values) {
            int j = (int) b;
            show(() -> Math.floorDiv(a, b) + " " + Math.floorMod(a, b) + " " + Math.ceilDiv(a, b));
            show(() -> Math.floorDiv(i, j) + " " + Math.floorMod(i, j) + " " + Math.ceilDiv(i, j));
            show(() -> Math.addExact(a, b));
            show(() -> Math.subtractExact(i, j));
            show(() -> Math.multiplyExact(i, j));
            show(() -> Math.multiplyExact(a, j));
            show(() -> Math.clamp(5, a, b));
            IO.println(Long.compare(a, b) + " " + Integer.compareUnsigned(i, j) + " "
                    + Short.compare((short) a, (short) b));
        }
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

//// special fractions
void main() {
    double[] values = {
        0, -0.0, 1, -1, 0.5, -0.5, 2, -2.5, 3, 0.49999999999999994, 4503599627370497.0, 1e300,
        Double.MAX_VALUE, Double.MIN_VALUE, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY,
    };
    for (double x : values) {
        float f = (float) x;
        IO.println(List.of(Math.round(x), Math.round(f), Math.rint(x), Math.floor(x), Math.ceil(x),
                Math.abs(x), Math.abs(f), Math.signum(x), Math.ulp(x), Math.ulp(f), Math.nextUp(x),
                Math.nextDown(f), Math.sqrt(x), Math.toRadians(x), Math.toDegrees(x), Double.hashCode(x),
                Float.hashCode(f), Double.isFinite(x), Double.isInfinite(x), Double.valueOf(x).intValue(),
                Double.valueOf(x).shortValue()));
        // The last bit may differ among JDKs.
        System.out.printf("%e ".repeat(16)
                + "%n", Math.exp(x), Math.log(x), Math.log10(x), Math.sin(x), Math.cos(x),
                Math.tan(x), Math.asin(x), Math.acos(x), Math.atan(x), Math.sinh(x), Math.cosh(x),
                        Math.tanh(x),
                Math.cbrt(x), Math.expm1(x), Math.log1p(x), StrictMath.exp(x));
        for (double y : values) {
            IO.println(List.of(Math.max(x, y), Math.min(x, y), Math.max(f, (float) y), Double.compare(x, y),
                    Double.valueOf(x).equals(y), Math.IEEEremainder(x, y), StrictMath.pow(x, y)));
            System.out.printf("%e %e %e%n", Math.pow(x, y), Math.hypot(x, y), Math.atan2(x, y));
            show(() -> Math.clamp(0.0, x, y));
        }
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

//// exact powers and logarithms
void main() {
    for (int base = 2; base <= 12; base++) {
        for (int power = 0; power <= 14; power++) IO.println(Math.pow(base, power));
        IO.println(Math.log10(Math.pow(10, base)) + " " + Math.cbrt(base * base * base));
    }
}

//// printing fractions
void main() {
    Random random = new Random(2);
    for (int i = 1; i < 3000; i++) {
        IO.println(Double.longBitsToDouble(random.nextLong()) + " " + Float.intBitsToFloat(random.nextInt()));
        IO.println(i * Double.MIN_VALUE + " " + i * Float.MIN_VALUE + " " + i / 7e3 + " " + i * 4999f + " "
                + i * 1e20);
    }
}
