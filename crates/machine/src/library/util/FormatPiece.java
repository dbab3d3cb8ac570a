package java.util;

/** Fixed text in a format, or a specifier such as %-8.2f. */
final class FormatPiece {
    /** In the order in which messages list them. An upper-case conversion counts as the flag ^. */
    private static final String FLAGS = "-^#+ 0,(<";
    private static final int NONE = -1;

    FormatPiece next;
    /** Null if the piece takes an argument. */
    String text;
    int index = NONE;
    private String flags = "";
    private int width = NONE;
    private int precision = NONE;
    /** The conversion letter, in lower case. */
    private char conversion;

    /** Parses a format. Returns the first piece, which links to the rest. */
    static FormatPiece parse(String format) {
        FormatPiece head = new FormatPiece();
        FormatPiece last = head;
        int at = 0;
        while (at < format.length()) {
            last = last.next = new FormatPiece();
            at = format.charAt(at) == '%' ? last.readSpecifier(format, at + 1) : last.readText(format, at);
        }
        return head.next;
    }

    private int readText(String format, int start) {
        int end = format.indexOf('%', start);
        if (end < 0) end = format.length();
        text = format.substring(start, end);
        return end;
    }

    private int readSpecifier(String format, int start) {
        int indexEnd = span(format, start, "0123456789");
        int flagsStart = indexEnd > start && format.startsWith("$", indexEnd) ? indexEnd + 1 : start;
        int flagsEnd = span(format, flagsStart, "-#+ 0,(<");
        int widthEnd = span(format, flagsEnd, "0123456789");
        int end = format.startsWith(".", widthEnd) ? span(format, widthEnd + 1, "0123456789") : widthEnd;
        if (end == widthEnd + 1 || !isConversion(format, end)) {
            char first = start < format.length() ? format.charAt(start) : '%';
            throw new UnknownFormatConversionException("" + first);
        }
        if (flagsStart > start) {
            index = number(format, start, indexEnd);
            if (index <= 0) throw new IllegalFormatArgumentIndexException(index);
        }
        for (int at = flagsStart; at < flagsEnd; at++) {
            if (has(format.charAt(at))) throw new DuplicateFormatFlagsException("" + format.charAt(at));
            flags += format.charAt(at);
        }
        if (widthEnd > flagsEnd) width = number(format, flagsEnd, widthEnd);
        if (width < NONE) throw new IllegalFormatWidthException(width);
        if (end > widthEnd) precision = number(format, widthEnd + 1, end);
        if (precision < NONE) throw new IllegalFormatPrecisionException(precision);
        readConversion(format, end);
        check();
        return end + 1;
    }

    private void readConversion(String format, int at) {
        conversion = format.charAt(at);
        if ("BHSCXEGA".indexOf(conversion) >= 0) {
            conversion += 'a' - 'A';
            flags += '^';
        } else if ("tT".indexOf(conversion) >= 0 && isConversion(format, at + 1)) {
            throw System.unsupported("Dates and times in a format (`%t`) are not supported here.");
        } else if ("bhscdoxefga%n".indexOf(conversion) < 0) {
            throw new UnknownFormatConversionException("" + conversion);
        }
    }

    /** Where a specifier has several faults, the order of these checks decides which is thrown. */
    private void check() {
        switch (conversion) {
            case 'b', 'h', 's' -> {
                if (conversion != 's') refuseFlags("#");
                requireWidthFor("-");
                refuseFlags("+ 0,(");
            }
            case 'c' -> {
                refusePrecision();
                refuseFlags("#+ 0,(");
                requireWidthFor("-");
            }
            case '%' -> {
                index = NONE;
                refusePrecision();
                if (!flags.isEmpty() && !flags.equals("-")) {
                    throw new IllegalFormatFlagsException(among(FLAGS));
                }
                requireWidthFor("-");
                text = aligned("%");
            }
            case 'n' -> {
                refusePrecision();
                if (width != NONE) throw new IllegalFormatWidthException(width);
                if (!flags.isEmpty()) throw new IllegalFormatFlagsException(among(FLAGS));
                text = "\n";
            }
            default -> {
                requireWidthFor("-0");
                if (has('+') && has(' ') || has('-') && has('0')) {
                    throw new IllegalFormatFlagsException(among(FLAGS));
                }
                if ("dox".indexOf(conversion) >= 0) refusePrecision();
                if (conversion != 'f') {
                    refuseFlags("dg".indexOf(conversion) >= 0 ? "#" : conversion == 'a' ? ",(" : ",");
                }
            }
        }
    }

    String format(Object value) {
        if (conversion == 's') refuseFlags("#");
        if (conversion == 'b') {
            return word(value instanceof Boolean ? value.toString() : "" + (value != null));
        }
        if (value == null) return word("null");
        return switch (conversion) {
            case 's' -> word(value.toString());
            case 'h' -> word(Integer.toHexString(value.hashCode()));
            case 'c' -> word(character(value));
            case 'd', 'o', 'x' -> whole(value);
            default -> real(value);
        };
    }

    private String word(String word) {
        if (word == null) word = "null";
        return aligned(precision != NONE && precision < word.length() ? word.substring(0, precision) : word);
    }

    private String character(Object value) {
        if (value instanceof Character) return value.toString();
        if (bits(value) == 0 || value instanceof Long) throw mismatch(value);
        int codePoint = ((Number) value).intValue();
        if (!Character.isValidCodePoint(codePoint)) throw new IllegalFormatCodePointException(codePoint);
        return Character.toString(codePoint);
    }

    private String whole(Object value) {
        int bits = bits(value);
        if (bits == 0 && !isOf(value, "java.math.BigInteger")) throw mismatch(value);
        if (conversion == 'd') return signed(value.toString(), "");
        int radix = conversion == 'x' ? 16 : 8;
        String prefix = !has('#') ? "" : radix == 16 ? "0x" : "0";
        if (bits == 0) return signed(inRadix(value.toString(), radix), prefix);
        refuseFlags("+ (");
        return signed(Long.toUnsignedString(((Number) value).longValue() & -1L >>> 64 - bits, radix), prefix);
    }

    private String real(Object value) {
        boolean isBig = isOf(value, "java.math.BigDecimal");
        if (!isBig && !(value instanceof Double || value instanceof Float)) throw mismatch(value);
        if (conversion == 'a' || isBig && conversion != 'f') {
            throw System.unsupported("`" + describe() + "` with this kind of number is not supported here.");
        }
        String exact = isBig ? value.toString() : Double.toString(((Number) value).doubleValue());
        if (exact.equals("NaN")) return aligned(exact);
        if (exact.endsWith("Infinity")) return signed(exact, "");
        return signed(rounded(exact, conversion, precision == NONE ? 6 : precision, has('#')), "");
    }

    private String signed(String number, String prefix) {
        boolean isNegative = number.charAt(0) == '-';
        String digits = isNegative ? number.substring(1) : number;
        String before = (isNegative ? has('(') ? "(" : "-" : has('+') ? "+" : has(' ') ? " " : "") + prefix;
        String after = (has(',') ? grouped(digits) : digits) + (isNegative && has('(') ? ")" : "");
        int zeros = has('0') && !digits.equals("Infinity") ? width - before.length() - after.length() : 0;
        return aligned(zeros > 0 ? before + "0".repeat(zeros) + after : before + after);
    }

    private String aligned(String text) {
        if (has('^')) text = text.toUpperCase();
        if (text.length() >= width) return text;
        String padding = " ".repeat(width - text.length());
        return has('-') ? text + padding : padding + text;
    }

    /** The specifier, as exception messages show it. */
    String describe() {
        return "%" + among("-#+ 0,(<") + (index > 0 && !has('<') ? index + "$" : "")
                + (width == NONE ? "" : "" + width) + (precision == NONE ? "" : "." + precision)
                + (char) (has('^') ? conversion - 'a' + 'A' : conversion);
    }

    boolean has(char flag) { return flags.indexOf(flag, 0) >= 0; }

    private String among(String candidates) {
        String found = "";
        for (int i = 0; i < candidates.length() && flags.length() > 0; i++) {
            if (has(candidates.charAt(i))) found += candidates.charAt(i);
        }
        return found;
    }

    private void refuseFlags(String refused) {
        String found = among(refused);
        if (!found.isEmpty()) throw new FormatFlagsConversionMismatchException(found, conversion);
    }

    private void requireWidthFor(String padding) {
        if (width == NONE && !among(padding).isEmpty()) throw new MissingFormatWidthException(describe());
    }

    private void refusePrecision() {
        if (precision != NONE) throw new IllegalFormatPrecisionException(precision);
    }

    private RuntimeException mismatch(Object value) {
        return new IllegalFormatConversionException(conversion, value.getClass());
    }

    /** The size of a boxed whole number, or else 0. */
    private static int bits(Object value) {
        if (value instanceof Integer) return 32;
        return value instanceof Long ? 64 : value instanceof Short ? 16 : value instanceof Byte ? 8 : 0;
    }

    /** Compares by name, so that programs without big numbers do not load those classes. */
    private static boolean isOf(Object value, String name) { return value.getClass().getName().equals(name); }

    private static native int span(String text, int from, String allowed);
    private static native boolean isConversion(String text, int at);
    /** Parses a number. Returns Integer.MIN_VALUE if it is too large. */
    private static native int number(String text, int start, int end);
    private static native String rounded(String exact, char conversion, int precision, boolean keepsPoint);
    private static native String inRadix(String digits, int radix);
    private static native String grouped(String digits);
}
