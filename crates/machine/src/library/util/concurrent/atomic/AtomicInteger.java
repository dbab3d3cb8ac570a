package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

public class AtomicInteger extends Number implements Serializable {
    private int value;

    public AtomicInteger() {}
    public AtomicInteger(int value) { this.value = value; }

    public final int get() { return value; }
    public final void set(int value) { this.value = value; }
    public final int getAndSet(int next) { return getAndAdd(next - value); }
    public final int getAndIncrement() { return value++; }
    public final int getAndDecrement() { return value--; }
    public final int incrementAndGet() { return ++value; }
    public final int decrementAndGet() { return --value; }
    public final int addAndGet(int amount) { return value += amount; }
    public final int getAndAdd(int amount) { return (value += amount) - amount; }
    public final int updateAndGet(IntUnaryOperator update) { return value = update.applyAsInt(value); }
    public final int getAndUpdate(IntUnaryOperator update) { return getAndSet(update.applyAsInt(value)); }
    public final int accumulateAndGet(int other, IntBinaryOperator operator) {
        return value = operator.applyAsInt(value, other);
    }
    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return String.valueOf(value); }

    public final boolean compareAndSet(int expected, int next) {
        if (value != expected) return false;
        value = next;
        return true;
    }
}
