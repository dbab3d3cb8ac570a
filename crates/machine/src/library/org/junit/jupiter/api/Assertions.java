package org.junit.jupiter.api;

import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingSupplier;
import org.opentest4j.AssertionFailedError;

/** A primitive and a box have overloads of their own, because a call with one of each would otherwise be ambiguous. */
public class Assertions {
    protected Assertions() {}

    public static <V> V fail() { throw new AssertionFailedError(); }
    public static <V> V fail(String message) { throw new AssertionFailedError(message); }
    public static <V> V fail(Supplier<String> message) { throw new AssertionFailedError(message.get()); }
    public static <V> V fail(Throwable cause) { throw new AssertionFailedError(null, cause); }
    public static <V> V fail(String message, Throwable cause) { throw new AssertionFailedError(message, cause); }

    public static void assertAll(Executable... checks) { Checks.all(null, Arrays.asList(checks)); }
    public static void assertAll(Collection<Executable> checks) { Checks.all(null, checks); }
    public static void assertAll(Stream<Executable> checks) { Checks.all(null, checks.toList()); }
    public static void assertAll(String heading, Executable... checks) { Checks.all(heading, Arrays.asList(checks)); }
    public static void assertAll(String heading, Collection<Executable> checks) { Checks.all(heading, checks); }
    public static void assertAll(String heading, Stream<Executable> checks) { Checks.all(heading, checks.toList()); }

    public static void assertEquals(Object expected, Object actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(Object expected, Object actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(Object expected, Object actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(byte expected, byte actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(byte expected, byte actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(byte expected, byte actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(byte expected, Byte actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(byte expected, Byte actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(byte expected, Byte actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(Byte expected, byte actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(Byte expected, byte actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(Byte expected, byte actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(short expected, short actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(short expected, short actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(short expected, short actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(short expected, Short actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(short expected, Short actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(short expected, Short actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(Short expected, short actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(Short expected, short actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(Short expected, short actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(int expected, int actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(int expected, int actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(int expected, int actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(int expected, Integer actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(int expected, Integer actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(int expected, Integer actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(Integer expected, int actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(Integer expected, int actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(Integer expected, int actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(long expected, long actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(long expected, long actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(long expected, long actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(long expected, Long actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(long expected, Long actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(long expected, Long actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(Long expected, long actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(Long expected, long actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(Long expected, long actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(float expected, float actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(float expected, float actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(float expected, float actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(float expected, Float actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(float expected, Float actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(float expected, Float actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(Float expected, float actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(Float expected, float actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(Float expected, float actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(double expected, double actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(double expected, double actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(double expected, double actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(double expected, Double actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(double expected, Double actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(double expected, Double actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(Double expected, double actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(Double expected, double actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(Double expected, double actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(char expected, char actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(char expected, char actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(char expected, char actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(char expected, Character actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(char expected, Character actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(char expected, Character actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(Character expected, char actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(Character expected, char actual, String message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(Character expected, char actual, Supplier<String> message) {
        Checks.equal(expected, actual, message);
    }
    public static void assertEquals(float expected, float actual, float delta) {
        Checks.close(expected, actual, delta, null);
    }
    public static void assertEquals(float expected, float actual, float delta, String message) {
        Checks.close(expected, actual, delta, message);
    }
    public static void assertEquals(float expected, float actual, float delta, Supplier<String> message) {
        Checks.close(expected, actual, delta, message);
    }
    public static void assertEquals(double expected, double actual, double delta) {
        Checks.close(expected, actual, delta, null);
    }
    public static void assertEquals(double expected, double actual, double delta, String message) {
        Checks.close(expected, actual, delta, message);
    }
    public static void assertEquals(double expected, double actual, double delta, Supplier<String> message) {
        Checks.close(expected, actual, delta, message);
    }

    public static void assertNotEquals(Object expected, Object actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(Object expected, Object actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(Object expected, Object actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(byte expected, byte actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(byte expected, byte actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(byte expected, byte actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(byte expected, Byte actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(byte expected, Byte actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(byte expected, Byte actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(Byte expected, byte actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(Byte expected, byte actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(Byte expected, byte actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(short expected, short actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(short expected, short actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(short expected, short actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(short expected, Short actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(short expected, Short actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(short expected, Short actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(Short expected, short actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(Short expected, short actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(Short expected, short actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(int expected, int actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(int expected, int actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(int expected, int actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(int expected, Integer actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(int expected, Integer actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(int expected, Integer actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(Integer expected, int actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(Integer expected, int actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(Integer expected, int actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(long expected, long actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(long expected, long actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(long expected, long actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(long expected, Long actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(long expected, Long actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(long expected, Long actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(Long expected, long actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(Long expected, long actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(Long expected, long actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(float expected, float actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(float expected, float actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(float expected, float actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(float expected, Float actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(float expected, Float actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(float expected, Float actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(Float expected, float actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(Float expected, float actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(Float expected, float actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(double expected, double actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(double expected, double actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(double expected, double actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(double expected, Double actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(double expected, Double actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(double expected, Double actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(Double expected, double actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(Double expected, double actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(Double expected, double actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(char expected, char actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(char expected, char actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(char expected, char actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(char expected, Character actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(char expected, Character actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(char expected, Character actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(Character expected, char actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(Character expected, char actual, String message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(Character expected, char actual, Supplier<String> message) {
        Checks.notEqual(expected, actual, message);
    }
    public static void assertNotEquals(float expected, float actual, float delta) {
        Checks.notClose(expected, actual, delta, null);
    }
    public static void assertNotEquals(float expected, float actual, float delta, String message) {
        Checks.notClose(expected, actual, delta, message);
    }
    public static void assertNotEquals(float expected, float actual, float delta, Supplier<String> message) {
        Checks.notClose(expected, actual, delta, message);
    }
    public static void assertNotEquals(double expected, double actual, double delta) {
        Checks.notClose(expected, actual, delta, null);
    }
    public static void assertNotEquals(double expected, double actual, double delta, String message) {
        Checks.notClose(expected, actual, delta, message);
    }
    public static void assertNotEquals(double expected, double actual, double delta, Supplier<String> message) {
        Checks.notClose(expected, actual, delta, message);
    }

    public static void assertArrayEquals(byte[] expected, byte[] actual) {
        Checks.arrays(expected, actual, null, "", null);
    }
    public static void assertArrayEquals(byte[] expected, byte[] actual, String message) {
        Checks.arrays(expected, actual, null, "", message);
    }
    public static void assertArrayEquals(byte[] expected, byte[] actual, Supplier<String> message) {
        Checks.arrays(expected, actual, null, "", message);
    }
    public static void assertArrayEquals(short[] expected, short[] actual) {
        Checks.arrays(expected, actual, null, "", null);
    }
    public static void assertArrayEquals(short[] expected, short[] actual, String message) {
        Checks.arrays(expected, actual, null, "", message);
    }
    public static void assertArrayEquals(short[] expected, short[] actual, Supplier<String> message) {
        Checks.arrays(expected, actual, null, "", message);
    }
    public static void assertArrayEquals(int[] expected, int[] actual) {
        Checks.arrays(expected, actual, null, "", null);
    }
    public static void assertArrayEquals(int[] expected, int[] actual, String message) {
        Checks.arrays(expected, actual, null, "", message);
    }
    public static void assertArrayEquals(int[] expected, int[] actual, Supplier<String> message) {
        Checks.arrays(expected, actual, null, "", message);
    }
    public static void assertArrayEquals(long[] expected, long[] actual) {
        Checks.arrays(expected, actual, null, "", null);
    }
    public static void assertArrayEquals(long[] expected, long[] actual, String message) {
        Checks.arrays(expected, actual, null, "", message);
    }
    public static void assertArrayEquals(long[] expected, long[] actual, Supplier<String> message) {
        Checks.arrays(expected, actual, null, "", message);
    }
    public static void assertArrayEquals(float[] expected, float[] actual) {
        Checks.arrays(expected, actual, null, "", null);
    }
    public static void assertArrayEquals(float[] expected, float[] actual, String message) {
        Checks.arrays(expected, actual, null, "", message);
    }
    public static void assertArrayEquals(float[] expected, float[] actual, Supplier<String> message) {
        Checks.arrays(expected, actual, null, "", message);
    }
    public static void assertArrayEquals(double[] expected, double[] actual) {
        Checks.arrays(expected, actual, null, "", null);
    }
    public static void assertArrayEquals(double[] expected, double[] actual, String message) {
        Checks.arrays(expected, actual, null, "", message);
    }
    public static void assertArrayEquals(double[] expected, double[] actual, Supplier<String> message) {
        Checks.arrays(expected, actual, null, "", message);
    }
    public static void assertArrayEquals(char[] expected, char[] actual) {
        Checks.arrays(expected, actual, null, "", null);
    }
    public static void assertArrayEquals(char[] expected, char[] actual, String message) {
        Checks.arrays(expected, actual, null, "", message);
    }
    public static void assertArrayEquals(char[] expected, char[] actual, Supplier<String> message) {
        Checks.arrays(expected, actual, null, "", message);
    }
    public static void assertArrayEquals(boolean[] expected, boolean[] actual) {
        Checks.arrays(expected, actual, null, "", null);
    }
    public static void assertArrayEquals(boolean[] expected, boolean[] actual, String message) {
        Checks.arrays(expected, actual, null, "", message);
    }
    public static void assertArrayEquals(boolean[] expected, boolean[] actual, Supplier<String> message) {
        Checks.arrays(expected, actual, null, "", message);
    }
    public static void assertArrayEquals(Object[] expected, Object[] actual) {
        Checks.arrays(expected, actual, null, "", null);
    }
    public static void assertArrayEquals(Object[] expected, Object[] actual, String message) {
        Checks.arrays(expected, actual, null, "", message);
    }
    public static void assertArrayEquals(Object[] expected, Object[] actual, Supplier<String> message) {
        Checks.arrays(expected, actual, null, "", message);
    }
    public static void assertArrayEquals(float[] expected, float[] actual, float delta) {
        Checks.arrays(expected, actual, delta, "", null);
    }
    public static void assertArrayEquals(float[] expected, float[] actual, float delta, String message) {
        Checks.arrays(expected, actual, delta, "", message);
    }
    public static void assertArrayEquals(float[] expected, float[] actual, float delta, Supplier<String> message) {
        Checks.arrays(expected, actual, delta, "", message);
    }
    public static void assertArrayEquals(double[] expected, double[] actual, double delta) {
        Checks.arrays(expected, actual, delta, "", null);
    }
    public static void assertArrayEquals(double[] expected, double[] actual, double delta, String message) {
        Checks.arrays(expected, actual, delta, "", message);
    }
    public static void assertArrayEquals(double[] expected, double[] actual, double delta, Supplier<String> message) {
        Checks.arrays(expected, actual, delta, "", message);
    }
    public static void assertIterableEquals(Iterable<?> expected, Iterable<?> actual) {
        Checks.iterables(expected, actual, "", null);
    }
    public static void assertIterableEquals(Iterable<?> expected, Iterable<?> actual, String message) {
        Checks.iterables(expected, actual, "", message);
    }
    public static void assertIterableEquals(Iterable<?> expected, Iterable<?> actual, Supplier<String> message) {
        Checks.iterables(expected, actual, "", message);
    }

    public static void assertTrue(boolean actual) { Checks.equal(true, actual, null); }
    public static void assertTrue(boolean actual, String message) { Checks.equal(true, actual, message); }
    public static void assertTrue(boolean actual, Supplier<String> message) { Checks.equal(true, actual, message); }
    public static void assertTrue(BooleanSupplier actual) { Checks.equal(true, actual.getAsBoolean(), null); }
    public static void assertTrue(BooleanSupplier actual, String message) {
        Checks.equal(true, actual.getAsBoolean(), message);
    }
    public static void assertTrue(BooleanSupplier actual, Supplier<String> message) {
        Checks.equal(true, actual.getAsBoolean(), message);
    }
    public static void assertFalse(boolean actual) { Checks.equal(false, actual, null); }
    public static void assertFalse(boolean actual, String message) { Checks.equal(false, actual, message); }
    public static void assertFalse(boolean actual, Supplier<String> message) { Checks.equal(false, actual, message); }
    public static void assertFalse(BooleanSupplier actual) { Checks.equal(false, actual.getAsBoolean(), null); }
    public static void assertFalse(BooleanSupplier actual, String message) {
        Checks.equal(false, actual.getAsBoolean(), message);
    }
    public static void assertFalse(BooleanSupplier actual, Supplier<String> message) {
        Checks.equal(false, actual.getAsBoolean(), message);
    }
    public static void assertNull(Object actual) { Checks.same(null, actual, null); }
    public static void assertNull(Object actual, String message) { Checks.same(null, actual, message); }
    public static void assertNull(Object actual, Supplier<String> message) { Checks.same(null, actual, message); }
    public static void assertNotNull(Object actual) { Checks.notNull(actual, null); }
    public static void assertNotNull(Object actual, String message) { Checks.notNull(actual, message); }
    public static void assertNotNull(Object actual, Supplier<String> message) { Checks.notNull(actual, message); }
    public static void assertSame(Object expected, Object actual) { Checks.same(expected, actual, null); }
    public static void assertSame(Object expected, Object actual, String message) {
        Checks.same(expected, actual, message);
    }
    public static void assertSame(Object expected, Object actual, Supplier<String> message) {
        Checks.same(expected, actual, message);
    }
    public static void assertNotSame(Object unexpected, Object actual) { Checks.notSame(unexpected, actual, null); }
    public static void assertNotSame(Object unexpected, Object actual, String message) {
        Checks.notSame(unexpected, actual, message);
    }
    public static void assertNotSame(Object unexpected, Object actual, Supplier<String> message) {
        Checks.notSame(unexpected, actual, message);
    }
    public static <T> T assertInstanceOf(Class<T> type, Object actual) { return Checks.instance(type, actual, null); }
    public static <T> T assertInstanceOf(Class<T> type, Object actual, String message) {
        return Checks.instance(type, actual, message);
    }
    public static <T> T assertInstanceOf(Class<T> type, Object actual, Supplier<String> message) {
        return Checks.instance(type, actual, message);
    }

    public static <T extends Throwable> T assertThrows(Class<T> type, Executable code) {
        return Checks.thrown(type, false, code, null);
    }
    public static <T extends Throwable> T assertThrows(Class<T> type, Executable code, String message) {
        return Checks.thrown(type, false, code, message);
    }
    public static <T extends Throwable> T assertThrows(Class<T> type, Executable code, Supplier<String> message) {
        return Checks.thrown(type, false, code, message);
    }
    public static <T extends Throwable> T assertThrowsExactly(Class<T> type, Executable code) {
        return Checks.thrown(type, true, code, null);
    }
    public static <T extends Throwable> T assertThrowsExactly(Class<T> type, Executable code, String message) {
        return Checks.thrown(type, true, code, message);
    }
    public static <T extends Throwable> T assertThrowsExactly(
            Class<T> type, Executable code, Supplier<String> message) {
        return Checks.thrown(type, true, code, message);
    }
    public static void assertDoesNotThrow(Executable code) { Checks.quiet(Checks.supplier(code), null); }
    public static void assertDoesNotThrow(Executable code, String message) {
        Checks.quiet(Checks.supplier(code), message);
    }
    public static void assertDoesNotThrow(Executable code, Supplier<String> message) {
        Checks.quiet(Checks.supplier(code), message);
    }
    public static <T> T assertDoesNotThrow(ThrowingSupplier<T> code) { return Checks.quiet(code, null); }
    public static <T> T assertDoesNotThrow(ThrowingSupplier<T> code, String message) {
        return Checks.quiet(code, message);
    }
    public static <T> T assertDoesNotThrow(ThrowingSupplier<T> code, Supplier<String> message) {
        return Checks.quiet(code, message);
    }
    public static void assertTimeout(Duration limit, Executable code) {
        Checks.timely(limit, Checks.supplier(code), null);
    }
    public static void assertTimeout(Duration limit, Executable code, String message) {
        Checks.timely(limit, Checks.supplier(code), message);
    }
    public static void assertTimeout(Duration limit, Executable code, Supplier<String> message) {
        Checks.timely(limit, Checks.supplier(code), message);
    }
    public static <T> T assertTimeout(Duration limit, ThrowingSupplier<T> code) {
        return Checks.timely(limit, code, null);
    }
    public static <T> T assertTimeout(Duration limit, ThrowingSupplier<T> code, String message) {
        return Checks.timely(limit, code, message);
    }
    public static <T> T assertTimeout(Duration limit, ThrowingSupplier<T> code, Supplier<String> message) {
        return Checks.timely(limit, code, message);
    }
    public static void assertTimeoutPreemptively(Duration limit, Executable code) {
        Checks.timely(limit, Checks.supplier(code), null);
    }
    public static void assertTimeoutPreemptively(Duration limit, Executable code, String message) {
        Checks.timely(limit, Checks.supplier(code), message);
    }
    public static void assertTimeoutPreemptively(Duration limit, Executable code, Supplier<String> message) {
        Checks.timely(limit, Checks.supplier(code), message);
    }
    public static <T> T assertTimeoutPreemptively(Duration limit, ThrowingSupplier<T> code) {
        return Checks.timely(limit, code, null);
    }
    public static <T> T assertTimeoutPreemptively(Duration limit, ThrowingSupplier<T> code, String message) {
        return Checks.timely(limit, code, message);
    }
    public static <T> T assertTimeoutPreemptively(Duration limit, ThrowingSupplier<T> code, Supplier<String> message) {
        return Checks.timely(limit, code, message);
    }
}
