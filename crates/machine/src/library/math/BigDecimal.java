package java.math;

import java.util.Objects;

public class BigDecimal extends Number implements Comparable<BigDecimal> {
    public static final int ROUND_UP = 0, ROUND_DOWN = 1, ROUND_CEILING = 2, ROUND_FLOOR = 3;
    public static final int ROUND_HALF_UP = 4, ROUND_HALF_DOWN = 5, ROUND_HALF_EVEN = 6;
    public static final int ROUND_UNNECESSARY = 7;
    /** The sum of two numbers below this size fits a `long`. */
    private static final long LARGE = 1L << 62;
    private static final long[] POWERS_OF_TEN = powersOfTen();

    public static final BigDecimal ZERO = new BigDecimal(0), ONE = new BigDecimal(1);
    public static final BigDecimal TWO = new BigDecimal(2), TEN = new BigDecimal(10);

    private static final int LARGEST_SCALE = 1_000_000;

    /** The unscaled value if its size is below `LARGE`, as it is for money, and otherwise `LARGE` itself. */
    private final long small;
    /** The unscaled value. For a small one, this is null until it is needed. */
    private BigInteger digits;
    private final int scale;

    public BigDecimal(BigInteger digits, int scale) {
        if (scale > LARGEST_SCALE || scale < -LARGEST_SCALE) throw outOfRange();
        this.digits = Objects.requireNonNull(digits);
        small = digits.bitLength() < 62 ? digits.longValue() : LARGE;
        this.scale = scale;
    }

    private BigDecimal(long value, int scale) {
        if (scale > LARGEST_SCALE || scale < -LARGEST_SCALE) throw outOfRange();
        small = value > -LARGE && value < LARGE ? value : LARGE;
        if (small == LARGE) digits = BigInteger.valueOf(value);
        this.scale = scale;
    }

    private BigDecimal(BigDecimal value) { this(value.digits(), value.scale); }

    public BigDecimal(BigInteger value) { this(value, 0); }

    public BigDecimal(int value) { this((long) value, 0); }

    public BigDecimal(long value) { this(value, 0); }

    public BigDecimal(double value) { this(exactly(value)); }

    public BigDecimal(String text) { this(parse(text)); }

    public BigDecimal(char[] text) { this(new String(text)); }

    public BigDecimal(char[] text, MathContext context) { this(new String(text), context); }

    public BigDecimal(BigInteger value, MathContext context) { this(new BigDecimal(value).round(context)); }

    public BigDecimal(int value, MathContext context) { this(new BigDecimal(value).round(context)); }

    public BigDecimal(long value, MathContext context) { this(new BigDecimal(value).round(context)); }

    public BigDecimal(double value, MathContext context) { this(exactly(value).round(context)); }

    public BigDecimal(String text, MathContext context) { this(parse(text).round(context)); }

    public static BigDecimal valueOf(long value) { return valueOf(value, 0); }

    public static BigDecimal valueOf(long digits, int scale) {
        if (scale == 0 && digits >= 0 && digits <= 2) return digits == 0 ? ZERO : digits == 1 ? ONE : TWO;
        return scale == 0 && digits == 10 ? TEN : new BigDecimal(digits, scale);
    }

    public static BigDecimal valueOf(double value) { return parse(Double.toString(finite(value))); }

    private static Error outOfRange() {
        throw System.unsupported("This BigDecimal's exponent is too large.");
    }

    private static double finite(double value) {
        if (value - value != 0) throw new NumberFormatException("Infinite or NaN");
        return value;
    }

    private static BigDecimal exactly(double value) {
        int scale = 0, shift = 0;
        for (finite(value); value % 1 != 0; value *= 2) scale++;
        for (; Math.abs(value) > 1e18; value /= 2) shift++;
        BigInteger whole = BigInteger.valueOf((long) value).shiftLeft(shift);
        return new BigDecimal(whole.multiply(BigInteger.valueOf(5).pow(scale)), scale);
    }

    private static BigDecimal parse(String text) {
        if (text.isEmpty()) throw new NumberFormatException();
        int start = text.charAt(0) == '-' || text.charAt(0) == '+' ? 1 : 0, point = -1, end = start;
        for (char c; end < text.length() && (c = text.charAt(end)) != 'e' && c != 'E'; end++) {
            if (c == '.' && point >= 0) {
                throw new NumberFormatException("Character array contains more than one decimal point.");
            } else if (c == '.') {
                point = end;
            } else if (!Character.isDigit(c)) {
                String fault = text.length() - start > 18
                        ? "array is missing"
                        : c + " is neither a decimal digit number, decimal point, nor";
                throw new NumberFormatException("Character " + fault + " \"e\" notation exponential mark.");
            }
        }
        int scale = (point < 0 ? 0 : end - point - 1) - (end < text.length() ? exponent(text, end + 1) : 0);
        if (end - start == (point < 0 ? 0 : 1)) throw new NumberFormatException("No digits found.");
        return new BigDecimal(new BigInteger(text.substring(0, end).replace(".", "")), scale);
    }

    private static int exponent(String text, int from) {
        if (text.length() - from > 9) throw outOfRange();
        int start = text.startsWith("-", from) || text.startsWith("+", from) ? from + 1 : from;
        if (start == text.length()) throw new NumberFormatException();
        for (int i = start; i < text.length(); i++) {
            if (!Character.isDigit(text.charAt(i))) throw new NumberFormatException("Not a digit.");
        }
        return Integer.parseInt(text.substring(from));
    }

    private static RoundingMode mode(int number) {
        if (number < 0 || number > ROUND_UNNECESSARY) {
            throw new IllegalArgumentException("Invalid rounding mode");
        }
        return RoundingMode.values()[number];
    }

    private static long[] powersOfTen() {
        long[] powers = new long[19];
        for (int i = 0; i < powers.length; i++) powers[i] = i == 0 ? 1 : 10 * powers[i - 1];
        return powers;
    }

    private BigInteger digits() { return digits != null ? digits : (digits = BigInteger.valueOf(small)); }

    /** The product, or `LARGE` if it or a factor is not small. */
    private static long times(long a, long b) {
        double product = (double) a * b;
        return a == LARGE || b == LARGE || product > 4e18 || product < -4e18 ? LARGE : a * b;
    }

    private static long padded(long number, int zeros) {
        return zeros <= 0 ? number : zeros < 19 ? times(number, POWERS_OF_TEN[zeros]) : LARGE;
    }

    private static BigInteger padded(BigInteger number, int zeros) {
        return zeros <= 0 ? number : number.timesPowerOfTen(zeros);
    }

    private BigInteger digitsAlignedWith(BigDecimal other) { return padded(digits(), other.scale - scale); }

    public int signum() { return small == LARGE ? digits.signum() : Long.signum(small); }

    public int scale() { return scale; }

    public int precision() { return digits().abs().toString().length(); }

    public BigInteger unscaledValue() { return digits(); }

    public BigDecimal add(BigDecimal other) {
        long a = padded(small, other.scale - scale), b = padded(other.small, scale - other.scale);
        if (a != LARGE && b != LARGE) return new BigDecimal(a + b, scale > other.scale ? scale : other.scale);
        BigInteger sum = digitsAlignedWith(other).add(other.digitsAlignedWith(this));
        return new BigDecimal(sum, Math.max(scale, other.scale));
    }

    public BigDecimal subtract(BigDecimal other) { return add(other.negate()); }

    public BigDecimal multiply(BigDecimal other) {
        long product = times(small, other.small);
        if (product != LARGE) return new BigDecimal(product, scale + other.scale);
        return new BigDecimal(digits().multiply(other.digits()), scale + other.scale);
    }

    public BigDecimal add(BigDecimal other, MathContext context) { return add(other).round(context); }

    public BigDecimal subtract(BigDecimal other, MathContext context) {
        return subtract(other).round(context);
    }

    public BigDecimal multiply(BigDecimal other, MathContext context) {
        return multiply(other).round(context);
    }

    public BigDecimal divide(BigDecimal divisor, int scale, RoundingMode mode) {
        if (scale > LARGEST_SCALE || scale < -LARGEST_SCALE) throw outOfRange();
        int zeros = scale + divisor.scale - this.scale;
        long a = padded(small, zeros), b = padded(divisor.small, -zeros);
        if (a != LARGE && b != LARGE) return new BigDecimal(divideRounding(a, b, mode.ordinal()), scale);
        BigInteger top = padded(digits(), zeros), bottom = padded(divisor.digits(), -zeros);
        return new BigDecimal(top.divideRounding(bottom, mode.ordinal()), scale);
    }

    private static long divideRounding(long top, long bottom, int mode) {
        long quotient = top / bottom, rest = top % bottom;
        if (rest == 0) return quotient;
        int sign = (top ^ bottom) < 0 ? -1 : 1;
        long pastHalf = 2 * (rest < 0 ? -rest : rest) - (bottom < 0 ? -bottom : bottom);
        boolean isAway = switch (mode) {
            case ROUND_UP -> true;
            case ROUND_DOWN -> false;
            case ROUND_CEILING -> sign > 0;
            case ROUND_FLOOR -> sign < 0;
            case ROUND_HALF_UP -> pastHalf >= 0;
            case ROUND_HALF_DOWN -> pastHalf > 0;
            case ROUND_HALF_EVEN -> pastHalf > 0 || pastHalf == 0 && quotient % 2 != 0;
            default -> throw new ArithmeticException("Rounding necessary");
        };
        return isAway ? quotient + sign : quotient;
    }

    public BigDecimal divide(BigDecimal divisor, int scale, int mode) {
        return divide(divisor, scale, mode(mode));
    }

    public BigDecimal divide(BigDecimal divisor, RoundingMode mode) { return divide(divisor, scale, mode); }

    public BigDecimal divide(BigDecimal divisor, int mode) { return divide(divisor, scale, mode(mode)); }

    public BigDecimal divide(BigDecimal divisor) {
        int preferred = preferredScale(divisor);
        BigDecimal quotient = divide(divisor, preferred + divisor.digits().bitLength(), RoundingMode.DOWN);
        if (quotient.multiply(divisor).compareTo(this) == 0) return quotient.stripped(preferred);
        throw new ArithmeticException(
                "Non-terminating decimal expansion; no exact representable decimal result.");
    }

    public BigDecimal divide(BigDecimal divisor, MathContext context) {
        if (context.precision == 0 || signum() == 0) return divide(divisor);
        int preferred = preferredScale(divisor), shift = precision() - divisor.precision();
        if (padded(digits().abs(), -shift).compareTo(padded(divisor.digits().abs(), shift)) >= 0) shift++;
        int places = preferred + context.precision - shift;
        BigDecimal quotient = divide(divisor, places, context.mode).round(context);
        return quotient.multiply(divisor).compareTo(this) == 0 ? quotient.stripped(preferred) : quotient;
    }

    /** The scale that an exact quotient keeps if it can. */
    private int preferredScale(BigDecimal divisor) {
        if (divisor.signum() != 0) return scale - divisor.scale;
        throw new ArithmeticException(signum() == 0 ? "Division undefined" : "Division by zero");
    }

    public BigDecimal remainder(BigDecimal divisor) {
        int preferred = preferredScale(divisor);
        BigDecimal whole = divide(divisor, 0, RoundingMode.DOWN).setScale(Math.max(preferred, 0));
        return subtract(whole.stripped(preferred).multiply(divisor));
    }

    public BigDecimal pow(int exponent) {
        if (exponent < 0 || exponent > 999_999_999) throw new ArithmeticException("Invalid operation");
        if (Math.abs((long) scale * exponent) > LARGEST_SCALE) throw outOfRange();
        return new BigDecimal(digits().pow(exponent), scale * exponent);
    }

    public BigDecimal negate() {
        return small == LARGE ? new BigDecimal(digits.negate(), scale) : new BigDecimal(-small, scale);
    }

    public BigDecimal abs() { return signum() < 0 ? negate() : this; }

    public BigDecimal min(BigDecimal other) { return compareTo(other) <= 0 ? this : other; }

    public BigDecimal max(BigDecimal other) { return compareTo(other) >= 0 ? this : other; }

    public BigDecimal setScale(int scale, RoundingMode mode) { return divide(ONE, scale, mode); }

    public BigDecimal setScale(int scale, int mode) { return setScale(scale, mode(mode)); }

    public BigDecimal setScale(int scale) { return setScale(scale, RoundingMode.UNNECESSARY); }

    public BigDecimal round(MathContext context) {
        int excess = context.precision == 0 ? 0 : precision() - context.precision;
        return excess <= 0 ? this : setScale(scale - excess, context.mode).round(context);
    }

    public BigDecimal movePointLeft(int places) {
        return multiply(valueOf(1, places)).setScale(Math.max(scale + places, 0));
    }

    public BigDecimal movePointRight(int places) { return movePointLeft(-places); }

    public BigDecimal stripTrailingZeros() { return signum() == 0 ? ZERO : stripped(Integer.MIN_VALUE); }

    private BigDecimal stripped(int leastScale) {
        if (signum() == 0) return setScale(leastScale);
        String text = digits().toString();
        int kept = scale;
        for (int last = text.length() - 1; kept > leastScale && text.charAt(last) == '0'; last--) kept--;
        return setScale(kept);
    }

    public int compareTo(BigDecimal other) {
        long a = padded(small, other.scale - scale), b = padded(other.small, scale - other.scale);
        if (a != LARGE && b != LARGE) return Long.compare(a, b);
        return digitsAlignedWith(other).compareTo(other.digitsAlignedWith(this));
    }

    public boolean equals(Object other) {
        return other instanceof BigDecimal number && scale == number.scale && digits().equals(number.digits());
    }

    public int hashCode() { return 31 * digits().hashCode() + scale; }

    public BigInteger toBigInteger() { return setScale(0, RoundingMode.DOWN).digits(); }

    public int intValue() { return toBigInteger().intValue(); }

    public long longValue() { return toBigInteger().longValue(); }

    public double doubleValue() { return Double.parseDouble(toString()); }

    public float floatValue() { return Float.parseFloat(toString()); }

    public String toPlainString() {
        if (scale <= 0) return padded(digits(), -scale).toString();
        String text = digits().abs().toString();
        text = "0".repeat(Math.max(scale + 1 - text.length(), 0)) + text;
        int point = text.length() - scale;
        return (signum() < 0 ? "-" : "") + text.substring(0, point) + "." + text.substring(point);
    }

    public String toString() {
        int places = precision() - 1, exponent = places - scale;
        if (scale >= 0 && exponent >= -6) return toPlainString();
        return new BigDecimal(digits(), places).toPlainString() + (exponent < 0 ? "E" : "E+") + exponent;
    }
}
