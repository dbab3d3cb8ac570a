package org.assertj.core.data;

public final class Percentage {
    public final double value;

    private Percentage(double value) { this.value = value; }

    public static Percentage withPercentage(double value) {
        if (value < 0) {
            throw new IllegalArgumentException("The percentage value should be greater than or equal to zero");
        }
        return new Percentage(value);
    }
}
