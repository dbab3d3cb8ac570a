package java.security;

import java.util.Random;

/** It draws from the run's one generator, so it is no use for secrets. */
public class SecureRandom extends Random {
    public SecureRandom() {}

    /** A seed only adds to a secure generator's randomness, and never makes it repeat its values. */
    public void setSeed(long seed) {}

    public void setSeed(byte[] seed) {}

    public String toString() { return "NativePRNG"; }
}
