package java.util;

import java.util.function.IntConsumer;

public class IntSummaryStatistics implements IntConsumer {
    private long count, sum;
    private int min = Integer.MAX_VALUE, max = Integer.MIN_VALUE;

    public IntSummaryStatistics() {}

    public void accept(int value) {
        count++;
        sum += value;
        min = Math.min(min, value);
        max = Math.max(max, value);
    }

    public final long getCount() { return count; }

    public final long getSum() { return sum; }

    public final int getMin() { return min; }

    public final int getMax() { return max; }

    public final double getAverage() { return count == 0 ? 0 : (double) sum / count; }

    public String toString() {
        String pattern = "IntSummaryStatistics{count=%d, sum=%d, min=%d, average=%f, max=%d}";
        return String.format(pattern, count, sum, min, getAverage(), max);
    }
}
