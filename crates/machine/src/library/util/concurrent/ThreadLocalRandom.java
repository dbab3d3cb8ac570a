package java.util.concurrent;

import java.util.Random;

public final class ThreadLocalRandom extends Random {
    private static final ThreadLocalRandom CURRENT = new ThreadLocalRandom();

    private ThreadLocalRandom() {}

    public static ThreadLocalRandom current() { return CURRENT; }
    public void setSeed(long seed) { throw new UnsupportedOperationException(); }
}
