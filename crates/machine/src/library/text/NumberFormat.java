package java.text;

import java.math.RoundingMode;
import java.util.Locale;
import java.util.Objects;

public abstract class NumberFormat extends Format {
    int fewestWhole, mostWhole = Integer.MAX_VALUE, fewestPlaces, mostPlaces;
    boolean isGrouped;
    RoundingMode mode = RoundingMode.HALF_EVEN;

    NumberFormat() {}

    public static final NumberFormat getInstance() { return new DecimalFormat(); }

    public static final NumberFormat getNumberInstance() { return new DecimalFormat(); }

    public static final NumberFormat getIntegerInstance() { return new DecimalFormat("#,##0"); }

    public static final NumberFormat getCurrencyInstance() { return new DecimalFormat("$#,##0.00"); }

    public static final NumberFormat getPercentInstance() { return new DecimalFormat("#,##0%"); }

    public static NumberFormat getInstance(Locale locale) { return in(locale, getInstance()); }

    public static NumberFormat getNumberInstance(Locale locale) { return in(locale, getInstance()); }

    public static NumberFormat getIntegerInstance(Locale locale) { return in(locale, getIntegerInstance()); }

    public static NumberFormat getCurrencyInstance(Locale locale) {
        return in(locale, getCurrencyInstance());
    }

    public static NumberFormat getPercentInstance(Locale locale) { return in(locale, getPercentInstance()); }

    private static NumberFormat in(Locale locale, NumberFormat format) {
        if (!locale.equals(Locale.US)) throw System.unsupported("We format numbers only for Locale.US.");
        return format;
    }

    public final String format(double number) { return text(number); }

    public final String format(long number) { return text(number); }

    public boolean isGroupingUsed() { return isGrouped; }

    public void setGroupingUsed(boolean isGrouped) { this.isGrouped = isGrouped; }

    public RoundingMode getRoundingMode() { return mode; }

    public void setRoundingMode(RoundingMode mode) { this.mode = Objects.requireNonNull(mode); }

    public int getMinimumFractionDigits() { return fewestPlaces; }

    public int getMaximumFractionDigits() { return mostPlaces; }

    public void setMinimumFractionDigits(int count) {
        fewestPlaces = Math.max(count, 0);
        mostPlaces = Math.max(mostPlaces, count);
    }

    public void setMaximumFractionDigits(int count) {
        mostPlaces = Math.max(count, 0);
        fewestPlaces = Math.min(fewestPlaces, mostPlaces);
    }

    public void setMinimumIntegerDigits(int count) {
        fewestWhole = Math.max(count, 0);
        mostWhole = Math.max(mostWhole, count);
    }

    public void setMaximumIntegerDigits(int count) {
        mostWhole = Math.max(count, 0);
        fewestWhole = Math.min(fewestWhole, mostWhole);
    }
}
