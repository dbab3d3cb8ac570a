package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

public class AtomicLong extends Number implements Serializable {
    private long value;

    public AtomicLong() {}
    public AtomicLong(long value) { this.value = value; }

    public final long get() { return value; }
    public final void set(long value) { this.value = value; }
    public final long getAndSet(long next) { return getAndAdd(next - value); }
    public final long getAndIncrement() { return value++; }
    public final long getAndDecrement() { return value--; }
    public final long incrementAndGet() { return ++value; }
    public final long decrementAndGet() { return --value; }
    public final long addAndGet(long amount) { return value += amount; }
    public final long getAndAdd(long amount) { return (value += amount) - amount; }
    public final long updateAndGet(LongUnaryOperator update) { return value = update.applyAsLong(value); }
    public final long getAndUpdate(LongUnaryOperator update) { return getAndSet(update.applyAsLong(value)); }
    public final long accumulateAndGet(long other, LongBinaryOperator operator) {
        return value = operator.applyAsLong(value, other);
    }
    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return String.valueOf(value); }

    public final boolean compareAndSet(long expected, long next) {
        if (value != expected) return false;
        value = next;
        return true;
    }
}
