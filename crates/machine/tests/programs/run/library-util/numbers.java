//// random decimal formats
void main() {
    Random random = new Random(9);
    String[] patterns =
            {"0.00", "#.##", ".##", "#", "#,###.00", "$#,##0.00;($#,##0.00)", "000.#", "#.0%", "#.",
        "0.000 'per #' m", "#,##,##", "0", "#.00", "##.#########", "0.0;0.0", "it''s 0"};
    for (int step = 0; step < 2500; step++) {
        String pattern = patterns[step % patterns.length];
        DecimalFormat format = new DecimalFormat(pattern);
        if (step % 3 == 0) format.setRoundingMode(RoundingMode.values()[random.nextInt(7)]);
        if (step % 11 == 0) format.setMaximumFractionDigits(random.nextInt(5));
        if (step % 13 == 0) format.setMinimumFractionDigits(random.nextInt(5));
        if (step % 17 == 0) format.setMaximumIntegerDigits(random.nextInt(4));
        double number = switch (random.nextInt(4)) {
            case 0 -> (random.nextInt(400) - 100) * 5 / Math.pow(10, random.nextInt(5));
            case 1 -> (random.nextInt(21) - 10) / Math.pow(10, random.nextInt(7));
            case 2 -> random.nextInt(4000) / 16.0;
            default -> (random.nextDouble() - 0.3) * Math.pow(10, random.nextInt(18) - 4);
        };
        IO.print(pattern + " " + format.getRoundingMode() + format.getMaximumFractionDigits() + " " + number);
        IO.println(" " + format.format(number) + " " + format.format(BigDecimal.valueOf(number)));
    }
}

//// the usual number formats
void main() {
    NumberFormat[] formats = {NumberFormat.getInstance(), NumberFormat.getIntegerInstance(),
        NumberFormat.getCurrencyInstance(Locale.US), NumberFormat.getPercentInstance()};
    Object[] values =
            {0, -0.0, -0.001, 2.5, 0.125f, 1.1f, Long.MIN_VALUE, 1e22, Double.NaN, -1 / 0.0, (byte) 3,
        new BigDecimal("1234.565"), BigInteger.TEN.pow(25), "12", null};
    for (NumberFormat format : formats) {
        for (Object value : values) show(() -> format.format(value));
        format.setGroupingUsed(false);
        format.setMinimumIntegerDigits(6);
        IO.println(format.format(1234) + format.format('a'));
    }
    show(() -> new DecimalFormat("#.#.#"));
}

/** Prints what an operation gives or throws. */
void show(Supplier<Object> operation) {
    try {
        IO.println(operation.get());
    } catch (NullPointerException | ClassCastException e) {
        IO.println(e.getClass().getName());
    } catch (RuntimeException e) {
        IO.println(e);
    }
}

//// random big integers
Random random = new Random(10);

BigInteger draw() {
    BigInteger number = BigInteger.valueOf(random.nextLong() >> random.nextInt(64));
    return random.nextInt(8) == 0
            ? BigInteger.valueOf(random.nextInt(5) - 2) : number.pow(1 + random.nextInt(2));
}

void main() {
    for (int step = 0; step < 150; step++) {
        BigInteger a = draw(), b = draw();
        IO.println(a.add(b) + " " + a.subtract(b) + " " + a.multiply(b) + " " + a.gcd(b) + a.compareTo(b));
        IO.println(a.and(b) + " " + a.or(b) + " " + a.xor(b) + " " + a.shiftRight(9) + " " + a.testBit(5));
        IO.println(a.hashCode() + " " + a.bitLength() + " " + a.longValue() + " " + a.doubleValue()
                + a.toString(36));
        show(() -> Arrays.toString(a.divideAndRemainder(b)) + a.mod(b) + (a.mod(b) == BigInteger.ZERO));
        show(() -> a.modPow(BigInteger.valueOf(random.nextInt(40) - 9), b));
        show(() -> a.sqrt() + " " + a.intValueExact() + " " + a.nextProbablePrime());
        IO.println(a.isProbablePrime(50));
    }
    for (String text : new String[] {"", "-", "+7", "1-2", "12.5", " 1", "00x", "1234567890123_4567"}) {
        show(() -> new BigInteger(text));
        show(() -> new BigInteger(text, 16));
    }
}

/** Prints what an operation gives or throws. */
void show(Supplier<Object> operation) {
    try {
        IO.println(operation.get());
    } catch (NullPointerException | ClassCastException e) {
        IO.println(e.getClass().getName());
    } catch (RuntimeException e) {
        IO.println(e);
    }
}

//// random big decimals
Random random = new Random(11);

BigDecimal draw() {
    long digits = random.nextInt(3) == 0
            ? 5 * (random.nextInt(41) - 20) : random.nextLong() >> random.nextInt(64);
    return BigDecimal.valueOf(digits, random.nextInt(14) - 4);
}

void main() {
    for (int step = 0; step < 400; step++) {
        BigDecimal a = draw(), b = draw();
        RoundingMode mode = RoundingMode.values()[step % 7];
        MathContext context = new MathContext(random.nextInt(12), mode);
        int scale = random.nextInt(8) - 2;
        IO.println(a + " " + b + " " + context + " " + a.toPlainString() + " " + a.hashCode());
        IO.println(a.add(b) + " " + a.subtract(b, context) + " " + a.multiply(b, context) + " "
                + a.compareTo(b));
        IO.println(a.stripTrailingZeros() + " " + a.setScale(scale, mode) + " " + a.movePointLeft(scale));
        IO.println(a.doubleValue() + " " + a.intValue() + " " + a.pow(2) + new BigDecimal(a.doubleValue()));
        show(() -> a.divide(b));
        show(() -> a.divide(b, context));
        show(() -> a.divide(b, scale, mode));
        show(() -> a.remainder(b));
        show(() -> a.setScale(scale));
    }
    for (String text
            : "|.|-.5|+1.|1e3|1.20E-9|1..2|$5|1e|1ex|abcdefghijklmnopqrstuvwxyz|1,000".split("\\|")) {
        show(() -> new BigDecimal(text));
    }
    show(() -> new BigDecimal(1 / 0.0));
    show(() -> BigDecimal.valueOf(0 / 0.0));
    IO.println(new BigDecimal(2.675).setScale(2, BigDecimal.ROUND_HALF_UP) + " " + BigDecimal.valueOf(1e-5));
}

/** Prints what an operation gives or throws. */
void show(Supplier<Object> operation) {
    try {
        IO.println(operation.get());
    } catch (NullPointerException | ClassCastException e) {
        IO.println(e.getClass().getName());
    } catch (RuntimeException e) {
        IO.println(e);
    }
}
//// BigDecimal agrees on both sides of the size of a long
void main() {
    Random random = new Random(4);
    List<BigDecimal> numbers = new ArrayList<>();
    for (long edge : new long[] {0, 1, 5, 15, 25, 1L << 61, 1L << 62, (1L << 62) - 1, 4_000_000_000_000_000_000L, 2_000_000_000, Long.MAX_VALUE}) {
        numbers.add(BigDecimal.valueOf(edge, random.nextInt(3)));
        numbers.add(BigDecimal.valueOf(~edge, random.nextInt(3)));
    }
    for (int bits = 4; bits < 70; bits += 4) {
        BigDecimal number = new BigDecimal(new BigInteger(bits, random), random.nextInt(24) - 3);
        numbers.add(random.nextBoolean() ? number : number.negate());
    }
    for (BigDecimal a : numbers) {
        for (BigDecimal b : numbers) {
            IO.println(a.add(b) + " " + a.subtract(b) + " " + a.multiply(b) + " " + a.compareTo(b) + " " + a.add(b).signum());
            IO.println(a.add(b).subtract(b).setScale(a.scale()).equals(a) + " " + a.multiply(b).hashCode());
            if (b.signum() != 0) IO.println(a.divide(b, random.nextInt(5) - 1, RoundingMode.values()[random.nextInt(7)]));
        }
        for (RoundingMode mode : RoundingMode.values()) {
            try {
                IO.println(a.setScale(a.scale() - 1, mode) + " " + a.negate().setScale(a.scale() - 1, mode));
            } catch (ArithmeticException e) {
                IO.println(e.getMessage());
            }
        }
    }
}
//// rounding and floorMod at their edges
void main() {
    double[] edges = {0, 0.49999999999999994, 0.5, 0.5000000000000001, 1.5, 2.5, 4503599627370495.5, 4503599627370497.0, 0x1p63, 1e300, 1 / 0.0, 0 / 0.0};
    for (double x : edges) IO.println(Math.round(x) + " " + Math.round(-x) + " " + Math.round((float) x) + " " + Math.round((float) -x));
    long[] wholes = {Long.MIN_VALUE, Integer.MIN_VALUE, -7, -3, -1, 3, 6, Integer.MAX_VALUE, Long.MAX_VALUE};
    for (long a : wholes) {
        for (long b : wholes) IO.println(Math.floorMod(a, b) + " " + ((int) b == 0 ? 0 : Math.floorMod((int) a, (int) b)));
    }
}
