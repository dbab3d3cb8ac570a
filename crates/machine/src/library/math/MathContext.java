package java.math;

import java.io.Serializable;
import java.util.Objects;

public final class MathContext implements Serializable {
    public static final MathContext UNLIMITED = new MathContext(0);
    public static final MathContext DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);

    final int precision;
    final RoundingMode mode;

    public MathContext(int precision) { this(precision, RoundingMode.HALF_UP); }

    public MathContext(int precision, RoundingMode mode) {
        if (precision < 0) throw new IllegalArgumentException("Digits < 0");
        this.precision = precision;
        this.mode = Objects.requireNonNull(mode, "null RoundingMode");
    }

    // Private, so that a call is reported as not supported.
    private MathContext(String text) { this(0); }

    public int getPrecision() { return precision; }

    public RoundingMode getRoundingMode() { return mode; }

    public boolean equals(Object other) {
        return other instanceof MathContext context && precision == context.precision && mode == context.mode;
    }

    public String toString() { return "precision=" + precision + " roundingMode=" + mode; }
}
