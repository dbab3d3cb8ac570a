package java.util;

import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

public class LongSummaryStatistics implements LongConsumer, IntConsumer {
    private long count, sum;
    private long min = Long.MAX_VALUE, max = Long.MIN_VALUE;

    public LongSummaryStatistics() {}

    public void accept(int value) { accept((long) value); }

    public void accept(long value) {
        count++;
        sum += value;
        min = Math.min(min, value);
        max = Math.max(max, value);
    }

    public final long getCount() { return count; }

    public final long getSum() { return sum; }

    public final long getMin() { return min; }

    public final long getMax() { return max; }

    public final double getAverage() { return count == 0 ? 0 : (double) sum / count; }

    public String toString() {
        String pattern = "LongSummaryStatistics{count=%d, sum=%d, min=%d, average=%f, max=%d}";
        return String.format(pattern, count, sum, min, getAverage(), max);
    }
}
