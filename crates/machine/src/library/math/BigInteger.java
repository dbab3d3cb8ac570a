package java.math;

import java.util.Random;

/**
 * Long loops are in Java, so that a run can be stopped within them. Beginners compare with `== ZERO`, so a
 * result is that very object, or an operand, where it is on a JDK.
 */
public class BigInteger extends Number implements Comparable<BigInteger> {
    private static final int CACHED = 16;
    private static final BigInteger[] SMALL = new BigInteger[2 * CACHED + 1];

    public static final BigInteger ZERO = valueOf(0), ONE = valueOf(1), TWO = valueOf(2), TEN = valueOf(10);

    public BigInteger(String text) { parse(text, 10); }

    public BigInteger(String text, int radix) { parse(text, radix); }

    public BigInteger(byte[] bytes) {
        if (bytes.length == 0) throw new NumberFormatException("Zero length BigInteger");
        BigInteger unsigned = new BigInteger(1, bytes);
        parse((bytes[0] < 0 ? unsigned.subtract(ONE.shiftLeft(8 * bytes.length)) : unsigned).toString(16), 16);
    }

    public BigInteger(int signum, byte[] bytes) {
        if (signum < -1 || signum > 1) throw new NumberFormatException("Invalid signum value");
        parse((signum < 0 ? "-" : "") + inHex(bytes), 16);
        if (signum == 0 && signum() != 0) throw new NumberFormatException("signum-magnitude mismatch");
    }

    public BigInteger(int bits, Random random) {
        if (bits < 0) throw new IllegalArgumentException("numBits must be non-negative");
        byte[] bytes = new byte[(int) ((bits + 7L) / 8)];
        random.nextBytes(bytes);
        if (bits % 8 != 0) bytes[0] &= (1 << bits % 8) - 1;
        parse(inHex(bytes), 16);
    }

    public static BigInteger valueOf(long value) {
        if (value < -CACHED || value > CACHED) return of(value);
        int index = (int) value + CACHED;
        return SMALL[index] != null ? SMALL[index] : (SMALL[index] = of(value));
    }

    private native void parse(String text, int radix);

    private static native BigInteger of(long value);

    /** Applies one of Java's operators, or `<` to shift left by a count that may be negative. */
    private native BigInteger apply(char operator, BigInteger other);

    private BigInteger orZero() { return signum() == 0 ? ZERO : this; }

    public native int signum();

    public native int compareTo(BigInteger other);

    public native int bitLength();

    public native int hashCode();

    public native long longValue();

    public native String toString(int radix);

    public String toString() { return toString(10); }

    public boolean equals(Object other) {
        return other instanceof BigInteger number && compareTo(number) == 0;
    }

    public int intValue() { return (int) longValue(); }

    public double doubleValue() { return Double.parseDouble(toString()); }

    public float floatValue() { return Float.parseFloat(toString()); }

    public int intValueExact() {
        if (bitLength() > 31) throw new ArithmeticException("BigInteger out of int range");
        return intValue();
    }

    public long longValueExact() {
        if (bitLength() > 63) throw new ArithmeticException("BigInteger out of long range");
        return longValue();
    }

    public BigInteger add(BigInteger other) {
        return other.signum() == 0 ? this : signum() == 0 ? other : apply('+', other).orZero();
    }

    public BigInteger subtract(BigInteger other) {
        return other.signum() == 0 ? this : apply('-', other).orZero();
    }

    public BigInteger multiply(BigInteger other) { return apply('*', other).orZero(); }

    public BigInteger divide(BigInteger other) { return apply('/', other).orZero(); }

    public BigInteger remainder(BigInteger other) { return apply('%', other).orZero(); }

    public BigInteger[] divideAndRemainder(BigInteger other) {
        return new BigInteger[] {divide(other), remainder(other)};
    }

    public BigInteger mod(BigInteger modulus) {
        if (modulus.signum() <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
        BigInteger rest = remainder(modulus);
        return rest.signum() < 0 ? rest.add(modulus) : rest;
    }

    public BigInteger negate() { return ZERO.apply('-', this); }

    public BigInteger abs() { return signum() < 0 ? negate() : this; }

    public BigInteger min(BigInteger other) { return compareTo(other) < 0 ? this : other; }

    public BigInteger max(BigInteger other) { return compareTo(other) > 0 ? this : other; }

    public BigInteger and(BigInteger other) { return apply('&', other); }

    public BigInteger or(BigInteger other) { return apply('|', other); }

    public BigInteger xor(BigInteger other) { return apply('^', other); }

    public BigInteger shiftLeft(int count) { return apply('<', of(count)).orZero(); }

    public BigInteger shiftRight(int count) { return apply('<', of(-(long) count)).orZero(); }

    public boolean testBit(int index) {
        if (index < 0) throw new ArithmeticException("Negative bit address");
        return ((index == 0 ? this : shiftRight(index)).longValue() & 1) == 1;
    }

    public BigInteger pow(int exponent) {
        if (exponent < 0) throw new ArithmeticException("Negative exponent");
        if (exponent == 0) return ONE;
        BigInteger root = pow(exponent / 2), square = root.multiply(root);
        return exponent % 2 == 0 ? square : square.multiply(this);
    }

    public BigInteger sqrt() {
        if (signum() < 0) throw new ArithmeticException("Negative BigInteger");
        if (signum() == 0) return ZERO;
        for (BigInteger root = ONE.shiftLeft(bitLength() / 2 + 1); ; ) {
            BigInteger better = root.add(divide(root)).shiftRight(1);
            if (better.compareTo(root) >= 0) return root;
            root = better;
        }
    }

    public BigInteger gcd(BigInteger other) {
        BigInteger a = this;
        while (other.signum() != 0) other = a.remainder(a = other);
        return a.abs();
    }

    public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        BigInteger power = ONE.mod(modulus);
        BigInteger square = exponent.signum() < 0 ? modInverse(modulus) : mod(modulus);
        for (BigInteger bits = exponent.abs(); bits.signum() > 0; bits = bits.shiftRight(1)) {
            if (bits.testBit(0)) power = power.multiply(square).remainder(modulus);
            square = square.multiply(square).remainder(modulus);
        }
        return power;
    }

    public BigInteger modInverse(BigInteger modulus) {
        BigInteger a = mod(modulus), b = modulus, timesA = ONE, timesB = ZERO;
        while (b.signum() != 0) {
            BigInteger quotient = a.divide(b), times = timesA.subtract(quotient.multiply(timesB));
            b = a.remainder(a = b);
            timesA = timesB;
            timesB = times;
        }
        if (!a.equals(ONE)) throw new ArithmeticException("BigInteger not invertible.");
        return timesA.mod(modulus);
    }

    /** Miller and Rabin's test with the first primes as witnesses, which is certain below 10^24. */
    public boolean isProbablePrime(int certainty) {
        if (certainty <= 0) return true;
        BigInteger number = abs(), last = number.subtract(ONE), odd = last;
        if (last.signum() <= 0) return false;
        int[] primes = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47};
        for (int prime : primes) {
            if (number.remainder(of(prime)).signum() == 0) return number.equals(of(prime));
        }
        int halvings = 0;
        for (; !odd.testBit(0); halvings++) odd = odd.shiftRight(1);
        for (int prime : primes) {
            BigInteger power = of(prime).modPow(odd, number);
            if (power.equals(ONE)) continue;
            for (int i = 1; i < halvings && !power.equals(last); i++) {
                power = power.multiply(power).mod(number);
            }
            if (!power.equals(last)) return false;
        }
        return true;
    }

    public BigInteger nextProbablePrime() {
        if (signum() < 0) throw new ArithmeticException("start < 0: " + this);
        BigInteger number = add(ONE);
        while (!number.isProbablePrime(1)) number = number.add(ONE);
        return number;
    }

    public BigInteger not() { return negate().subtract(ONE); }
    public BigInteger andNot(BigInteger other) { return and(other.not()); }
    public BigInteger setBit(int index) { return testBit(index) ? this : flipBit(index); }
    public BigInteger clearBit(int index) { return testBit(index) ? flipBit(index) : this; }

    public BigInteger flipBit(int index) {
        if (index < 0) throw new ArithmeticException("Negative bit address");
        return xor(ONE.shiftLeft(index));
    }

    public int bitCount() { return (signum() < 0 ? not() : this).toString(2).replace("0", "").length(); }
    public int getLowestSetBit() { return signum() == 0 ? -1 : abs().and(abs().negate()).bitLength() - 1; }

    public byte[] toByteArray() {
        byte[] bytes = new byte[bitLength() / 8 + 1];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) shiftRight(8 * (bytes.length - 1 - i)).intValue();
        return bytes;
    }

    private static String inHex(byte[] bytes) {
        StringBuilder digits = new StringBuilder("0");
        for (byte part : bytes) {
            digits.append(Character.forDigit(part >> 4 & 15, 16)).append(Character.forDigit(part & 15, 16));
        }
        return digits.toString();
    }

    native BigInteger timesPowerOfTen(int exponent);
    native BigInteger divideRounding(BigInteger divisor, int mode);
}
