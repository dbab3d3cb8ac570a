package java.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Objects;

public class DecimalFormat extends NumberFormat {
    private static final String DIGIT_MARKS = "#0,.";

    private String prefix, suffix, negativePrefix, negativeSuffix;
    private int groupSize, multiplier;
    private boolean showsPoint;

    public DecimalFormat() { this("#,##0.###"); }

    public DecimalFormat(String pattern) { applyPattern(pattern); }

    public void applyPattern(String pattern) {
        Reader reader = new Reader(pattern);
        prefix = reader.affix();
        applyDigits(reader.digits(), reader);
        suffix = reader.affix();
        multiplier = reader.percents == 0 ? 1 : 100;
        negativePrefix = "-" + prefix;
        negativeSuffix = suffix;
        if (reader.percents > 1) throw reader.unusual();
        if (reader.skip(';')) {
            String before = reader.affix(), digits = reader.digits(), after = reader.affix();
            if (digits.isEmpty() || reader.percents > 2) throw reader.unusual();
            if (!before.equals(prefix) || !after.equals(suffix)) negativePrefix = before;
            negativeSuffix = after;
        }
        if (reader.index < pattern.length()) throw reader.unusual();
    }

    private void applyDigits(String marks, Reader reader) {
        int point = marks.indexOf('.');
        String grouped = point < 0 ? marks : marks.substring(0, point), whole = grouped.replace(",", "");
        String places = point < 0 ? "" : marks.substring(point + 1);
        if (places.contains(".")) {
            throw new IllegalArgumentException(
                    "Multiple decimal separators in pattern \"" + reader.pattern + '"');
        }
        boolean isMalformed = whole.contains("0#") || places.contains("#0") || places.contains(",");
        if (isMalformed || grouped.endsWith(",") || whole.isEmpty() && places.isEmpty()) {
            throw reader.unusual();
        }
        fewestWhole = whole.replace("#", "").length();
        mostWhole = Integer.MAX_VALUE;
        fewestPlaces = places.replace("#", "").length();
        mostPlaces = places.length();
        // With a point and no 0, one # counts as a 0.
        if (point >= 0 && !marks.contains("0")) {
            if (whole.isEmpty()) fewestPlaces = 1;
            else fewestWhole = 1;
        }
        isGrouped = grouped.contains(",");
        groupSize = isGrouped ? grouped.length() - 1 - grouped.lastIndexOf(',') : 0;
        showsPoint = point == 0 || point > 0 && places.isEmpty();
    }

    public void setGroupingSize(int size) {
        if (size < 0 || size > 127) {
            throw new IllegalArgumentException("newValue is out of valid range. value: " + size);
        }
        groupSize = size;
    }

    public void setDecimalSeparatorAlwaysShown(boolean showsPoint) { this.showsPoint = showsPoint; }

    String text(Object value) {
        if (!(value instanceof Number number)) {
            throw new IllegalArgumentException("Cannot format given Object as a Number");
        }
        if (number instanceof Long || number instanceof BigInteger || number instanceof Integer) {
            number = new BigDecimal(number.toString());
        }
        if (number instanceof BigDecimal exact) {
            return signed(exact.signum() < 0, digits(exact.multiply(new BigDecimal(multiplier))));
        }
        double real = number.doubleValue() * multiplier;
        if (real != real) return "NaN";
        boolean isNegative = real < 0 || 1 / real < 0;
        if (Double.isInfinite(real)) return signed(isNegative, "\u221e");
        // Round the digits that the double prints as. Only an apparent tie needs its exact value.
        BigDecimal shortest = BigDecimal.valueOf(real);
        boolean isTie = shortest.scale() - 1 == mostPlaces && shortest.toPlainString().endsWith("5");
        boolean asksExact = isTie && mode.name().startsWith("HALF");
        return signed(isNegative, digits(asksExact ? new BigDecimal(real) : shortest));
    }

    private String signed(boolean isNegative, String digits) {
        return isNegative ? negativePrefix + digits + negativeSuffix : prefix + digits + suffix;
    }

    private String digits(BigDecimal number) {
        if (mode == RoundingMode.UNNECESSARY || fewestWhole > 300 || fewestPlaces > 300) {
            throw System.unsupported("We lack this setting of DecimalFormat.");
        }
        // A JDK drops a number whose first digit lies two or more places out, whatever the mode.
        if (number.scale() - number.precision() > mostPlaces) number = BigDecimal.ZERO;
        if (number.scale() > mostPlaces) number = number.setScale(mostPlaces, mode);
        String plain = number.abs().toPlainString();
        int point = plain.contains(".") ? plain.indexOf('.') : plain.length(), end = plain.length();
        while (end > point && (plain.charAt(end - 1) == '0' || plain.charAt(end - 1) == '.')) end--;
        String whole = plain.startsWith("0") ? "" : plain.substring(Math.max(point - mostWhole, 0), point);
        String places = end > point ? plain.substring(point + 1, end) : "";
        whole = "0".repeat(Math.max(fewestWhole - whole.length(), 0)) + whole;
        places += "0".repeat(Math.max(fewestPlaces - places.length(), 0));
        StringBuilder text = new StringBuilder(whole.isEmpty() && places.isEmpty() ? "0" : whole);
        for (int i = whole.length() - groupSize; isGrouped && groupSize > 0 && i > 0; i -= groupSize) {
            text.insert(i, ',');
        }
        return showsPoint || !places.isEmpty() ? text + "." + places : text.toString();
    }

    private static final class Reader {
        final String pattern;
        int index, percents;

        Reader(String pattern) { this.pattern = Objects.requireNonNull(pattern); }

        Error unusual() {
            throw System.unsupported("We lack the DecimalFormat pattern \"" + pattern + "\".");
        }

        boolean isAt(String marks) {
            return index < pattern.length() && marks.indexOf(pattern.charAt(index)) >= 0;
        }

        boolean skip(char mark) {
            boolean isThere = isAt("" + mark);
            if (isThere) index++;
            return isThere;
        }

        String digits() {
            int start = index;
            while (isAt(DIGIT_MARKS)) index++;
            if (isAt("E")) throw unusual();
            return pattern.substring(start, index);
        }

        String affix() {
            String text = "";
            boolean isQuoted = false;
            while (index < pattern.length() && (isQuoted || !isAt(DIGIT_MARKS + ";"))) {
                if (isAt("\u00a4\u2030")) throw unusual();
                if (!isQuoted && isAt("%")) percents++;
                if (skip('\'') && !isAt("'")) isQuoted = !isQuoted;
                else text += pattern.charAt(index++);
            }
            if (isQuoted) throw unusual();
            return text;
        }
    }
}
