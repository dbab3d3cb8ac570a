//// every kind of draw
void main() {
    for (long seed = -2; seed < 40; seed++) {
        Random r = new Random(seed);
        byte[] bytes = new byte[6];
        r.nextBytes(bytes);
        IO.println(List.of(r.nextInt(), r.nextInt(6), r.nextInt(8), r.nextInt(1, 7), r.nextInt(-4, 4),
                r.nextLong(), r.nextLong(10), r.nextLong(16), r.nextLong(Long.MAX_VALUE / 3 * 2),
                r.nextLong(-5, 5), r.nextLong(-5, Long.MAX_VALUE), r.nextLong(Long.MIN_VALUE, 0),
                r.nextDouble(), r.nextDouble(3), r.nextDouble(-1.5, 7), r.nextDouble(-1e308, 1e308),
                r.nextFloat(), r.nextFloat(3), r.nextFloat(1, 9), r.nextFloat(-3e38f, 3e38f),
                r.nextBoolean(), Arrays.toString(bytes), Arrays.toString(r.ints(3, 1, 9).toArray()),
                Arrays.toString(r.ints(2, 0, 8).toArray())));
        System.out.printf("%.12f %.12f %.12f%n", r.nextGaussian(), r.nextGaussian(), r.nextGaussian());
        r.setSeed(1);
        System.out.printf("%.12f%n", r.nextGaussian());
    }
}

//// bad bounds
void main() {
    Random r = new Random();
    show(() -> r.nextInt(0));
    show(() -> r.nextInt(2, 2));
    show(() -> r.nextLong(-1));
    show(() -> r.nextLong(2, 1));
    show(() -> r.nextDouble(0));
    show(() -> r.nextFloat(2, 1));
    show(() -> r.nextDouble(0, 1 / 0.0));
    show(() -> r.ints(-1));
    show(() -> ThreadLocalRandom.current().nextInt(5, 6));
    show(() -> new SecureRandom().nextInt(1));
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
