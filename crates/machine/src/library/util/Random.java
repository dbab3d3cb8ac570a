package java.util;

import java.io.Serializable;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

public class Random implements Serializable {
    /** Until it is given a seed, it draws from the run's one generator. */
    public Random() {
        System.refuseSubclass(this);
        init();
    }

    public Random(long seed) {
        this();
        setSeed(seed);
    }

    public native void setSeed(long seed);

    public native int nextInt();
    public native int nextInt(int bound);
    public native int nextInt(int origin, int bound);
    public native long nextLong();
    public native long nextLong(long bound);
    public native long nextLong(long origin, long bound);
    public native float nextFloat();
    public native float nextFloat(float bound);
    public native float nextFloat(float origin, float bound);
    public native double nextDouble();
    public native double nextDouble(double bound);
    public native double nextDouble(double origin, double bound);
    public native boolean nextBoolean();
    public native double nextGaussian();

    public void nextBytes(byte[] bytes) {
        int bits = 0;
        for (int i = 0; i < bytes.length; i++) {
            bits = i % 4 == 0 ? nextInt() : bits >> 8;
            bytes[i] = (byte) bits;
        }
    }

    public IntStream ints() { return IntStream.generate(() -> nextInt()); }
    public IntStream ints(long size) { return ints().limit(checked(size)); }

    public IntStream ints(long size, int origin, int bound) {
        return ints(origin, bound).limit(checked(size));
    }

    public IntStream ints(int origin, int bound) {
        if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
        return IntStream.generate(() -> nextInt(origin, bound));
    }

    private static long checked(long size) {
        if (size < 0) throw new IllegalArgumentException("size must be non-negative");
        return size;
    }

    private native void init();

    public DoubleStream doubles() { return DoubleStream.generate(() -> nextDouble()); }
    public DoubleStream doubles(long size) { return doubles().limit(checked(size)); }
}
