package java.util;

import java.util.function.DoubleConsumer;

/** Sums by Kahan's method, which carries each addition's rounding error into the next. */
public class DoubleSummaryStatistics implements DoubleConsumer {
    private long count;
    private double sum, error, plainSum, min = Double.POSITIVE_INFINITY, max = Double.NEGATIVE_INFINITY;

    public DoubleSummaryStatistics() {}

    public void accept(double value) {
        double corrected = value - error, next = sum + corrected;
        error = next - sum - corrected;
        sum = next;
        plainSum += value;
        count++;
        min = Math.min(min, value);
        max = Math.max(max, value);
    }

    public final long getCount() { return count; }

    public final double getSum() {
        return Double.isNaN(sum - error) && Double.isInfinite(plainSum) ? plainSum : sum - error;
    }

    public final double getMin() { return min; }

    public final double getMax() { return max; }

    public final double getAverage() { return count == 0 ? 0 : getSum() / count; }

    public String toString() {
        String pattern = "DoubleSummaryStatistics{count=%d, sum=%f, min=%f, average=%f, max=%f}";
        return String.format(pattern, count, getSum(), min, getAverage(), max);
    }
}
