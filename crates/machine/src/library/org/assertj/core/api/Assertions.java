package org.assertj.core.api;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.data.MapEntry;
import org.assertj.core.data.Offset;
import org.assertj.core.data.Percentage;

public class Assertions {
    protected Assertions() {}

    public static ByteAssert assertThat(byte actual) { return new ByteAssert(actual); }
    public static ByteAssert assertThat(Byte actual) { return new ByteAssert(actual); }
    public static ShortAssert assertThat(short actual) { return new ShortAssert(actual); }
    public static ShortAssert assertThat(Short actual) { return new ShortAssert(actual); }
    public static IntegerAssert assertThat(int actual) { return new IntegerAssert(actual); }
    public static IntegerAssert assertThat(Integer actual) { return new IntegerAssert(actual); }
    public static LongAssert assertThat(long actual) { return new LongAssert(actual); }
    public static LongAssert assertThat(Long actual) { return new LongAssert(actual); }
    public static FloatAssert assertThat(float actual) { return new FloatAssert(actual); }
    public static FloatAssert assertThat(Float actual) { return new FloatAssert(actual); }
    public static DoubleAssert assertThat(double actual) { return new DoubleAssert(actual); }
    public static DoubleAssert assertThat(Double actual) { return new DoubleAssert(actual); }
    public static BooleanAssert assertThat(boolean actual) { return new BooleanAssert(actual); }
    public static BooleanAssert assertThat(Boolean actual) { return new BooleanAssert(actual); }
    public static CharacterAssert assertThat(char actual) { return new CharacterAssert(actual); }
    public static CharacterAssert assertThat(Character actual) { return new CharacterAssert(actual); }
    public static ByteArrayAssert assertThat(byte[] actual) { return new ByteArrayAssert(actual); }
    public static ShortArrayAssert assertThat(short[] actual) { return new ShortArrayAssert(actual); }
    public static IntArrayAssert assertThat(int[] actual) { return new IntArrayAssert(actual); }
    public static LongArrayAssert assertThat(long[] actual) { return new LongArrayAssert(actual); }
    public static FloatArrayAssert assertThat(float[] actual) { return new FloatArrayAssert(actual); }
    public static DoubleArrayAssert assertThat(double[] actual) { return new DoubleArrayAssert(actual); }
    public static CharArrayAssert assertThat(char[] actual) { return new CharArrayAssert(actual); }
    public static BooleanArrayAssert assertThat(boolean[] actual) { return new BooleanArrayAssert(actual); }
    public static StringAssert assertThat(String actual) { return new StringAssert(actual); }
    public static CharSequenceAssert assertThat(CharSequence actual) { return new CharSequenceAssert(actual); }
    public static CharSequenceAssert assertThat(StringBuilder actual) { return new CharSequenceAssert(actual); }
    public static CharSequenceAssert assertThat(StringBuffer actual) { return new CharSequenceAssert(actual); }
    public static BigDecimalAssert assertThat(BigDecimal actual) { return new BigDecimalAssert(actual); }
    public static BigIntegerAssert assertThat(BigInteger actual) { return new BigIntegerAssert(actual); }
    public static ClassAssert assertThat(Class<?> actual) { return new ClassAssert(actual); }
    public static ThrowableAssert assertThat(Throwable actual) { return new ThrowableAssert(actual); }
    public static <T> ObjectArrayAssert<T> assertThat(T[] actual) { return new ObjectArrayAssert<T>(actual); }
    public static <T> ListAssert<T> assertThat(Iterable<? extends T> actual) { return new ListAssert<T>(actual); }
    public static <T> ListAssert<T> assertThat(Stream<? extends T> actual) {
        return new ListAssert<T>(actual == null ? null : actual.toList());
    }
    public static ListAssert<Integer> assertThat(IntStream actual) {
        return new ListAssert<Integer>(actual == null ? null : actual.boxed().toList());
    }
    public static ComparableValueAssert<Path> assertThat(Path actual) {
        return new ComparableValueAssert<Path>(actual);
    }
    public static <K, V> MapAssert<K, V> assertThat(Map<K, V> actual) { return new MapAssert<K, V>(actual); }
    public static <T> OptionalAssert<T> assertThat(Optional<T> actual) { return new OptionalAssert<T>(actual, actual); }
    public static OptionalAssert<Integer> assertThat(OptionalInt actual) {
        return new OptionalAssert<Integer>(actual, actual == null ? null : actual.value);
    }
    public static OptionalAssert<Long> assertThat(OptionalLong actual) {
        return new OptionalAssert<Long>(actual, actual == null ? null : actual.value);
    }
    public static OptionalAssert<Double> assertThat(OptionalDouble actual) {
        return new OptionalAssert<Double>(actual, actual == null ? null : actual.value);
    }
    public static <T extends Comparable<? super T>> ComparableValueAssert<T> assertThat(T actual) {
        return new ComparableValueAssert<T>(actual);
    }
    public static <T> ObjectAssert<T> assertThat(T actual) { return new ObjectAssert<T>(actual); }

    public static ThrowableAssert assertThatCode(ThrowableAssert.ThrowingCallable code) {
        return new ThrowableAssert(catchThrowable(code));
    }
    public static ThrowableAssert assertThatThrownBy(ThrowableAssert.ThrowingCallable code) {
        return assertThatCode(code).wasThrown();
    }
    public static NotThrownAssert assertThatNoException() { return new NotThrownAssert(); }
    public static <T extends Throwable> ThrowableTypeAssert<T> assertThatExceptionOfType(Class<? extends T> type) {
        return new ThrowableTypeAssert<T>(type);
    }
    public static ThrowableTypeAssert<Exception> assertThatException() {
        return assertThatExceptionOfType(Exception.class);
    }
    public static ThrowableTypeAssert<RuntimeException> assertThatRuntimeException() {
        return assertThatExceptionOfType(RuntimeException.class);
    }
    public static ThrowableTypeAssert<IllegalArgumentException> assertThatIllegalArgumentException() {
        return assertThatExceptionOfType(IllegalArgumentException.class);
    }
    public static ThrowableTypeAssert<IllegalStateException> assertThatIllegalStateException() {
        return assertThatExceptionOfType(IllegalStateException.class);
    }
    public static ThrowableTypeAssert<NullPointerException> assertThatNullPointerException() {
        return assertThatExceptionOfType(NullPointerException.class);
    }
    public static ThrowableTypeAssert<IndexOutOfBoundsException> assertThatIndexOutOfBoundsException() {
        return assertThatExceptionOfType(IndexOutOfBoundsException.class);
    }
    public static ThrowableTypeAssert<IOException> assertThatIOException() {
        return assertThatExceptionOfType(IOException.class);
    }

    public static Throwable catchThrowable(ThrowableAssert.ThrowingCallable code) {
        try {
            code.call();
            return null;
        } catch (Throwable thrown) {
            return thrown;
        }
    }

    public static <T> T fail(String message) { throw new AssertionError(message); }
    public static <T> T fail(String message, Throwable cause) { throw new AssertionError(message, cause); }
    public static <T> T fail(String format, Object... values) {
        throw new AssertionError(String.format(format, values));
    }
    public static <K, V> MapEntry<K, V> entry(K key, V value) { return MapEntry.<K, V>entry(key, value); }
    public static Percentage withinPercentage(Double value) { return Percentage.withPercentage(value); }
    public static Percentage withinPercentage(Integer value) { return Percentage.withPercentage(value); }
    public static Offset<Double> within(Double value) { return Offset.offset(value); }
    public static Offset<Float> within(Float value) { return Offset.offset(value); }
    public static Offset<Integer> within(Integer value) { return Offset.offset(value); }
    public static Offset<Long> within(Long value) { return Offset.offset(value); }
    public static Offset<BigDecimal> within(BigDecimal value) { return Offset.offset(value); }
    public static Offset<Double> byLessThan(Double value) { return Offset.strictOffset(value); }
    public static Offset<Float> byLessThan(Float value) { return Offset.strictOffset(value); }
    public static Offset<Integer> byLessThan(Integer value) { return Offset.strictOffset(value); }
    public static Offset<Long> byLessThan(Long value) { return Offset.strictOffset(value); }
    public static Offset<BigDecimal> byLessThan(BigDecimal value) { return Offset.strictOffset(value); }
    public static Offset<Double> offset(Double value) { return Offset.offset(value); }
    public static Offset<Float> offset(Float value) { return Offset.offset(value); }
    public static Offset<Double> withPrecision(Double value) { return Offset.offset(value); }
    public static Offset<Float> withPrecision(Float value) { return Offset.offset(value); }
}
