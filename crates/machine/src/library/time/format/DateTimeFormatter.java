package java.time.format;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.Locale;
import java.util.Objects;

/** Also formats for SimpleDateFormat, whose usual letters mean nearly the same. */
public final class DateTimeFormatter {
    public static final DateTimeFormatter ISO_LOCAL_DATE = standard("uuuu-MM-dd", false);
    public static final DateTimeFormatter ISO_LOCAL_TIME = standard("HH:mm", true);
    public static final DateTimeFormatter ISO_LOCAL_DATE_TIME = standard("uuuu-MM-dd'T'HH:mm", true);

    private final String pattern;
    private final boolean isLegacy;
    /** Whether it is a standard format, and whether that ends in seconds that are optional when it reads. */
    private boolean isStrict, hasIsoSeconds;
    private final ArrayList<Part> parts = new ArrayList<Part>();

    /** A run of one letter, or with a count of 0, a character that stands for itself. */
    private record Part(char letter, int count) {}

    DateTimeFormatter(String pattern, boolean isLegacy) {
        this.pattern = Objects.requireNonNull(pattern, "pattern");
        this.isLegacy = isLegacy;
        boolean isQuoted = false;
        for (int start = 0, end; start < pattern.length(); start = end) {
            char letter = pattern.charAt(start);
            end = start + 1;
            if (letter == '\'') {
                if (pattern.startsWith("''", start)) throw unusual();
                isQuoted = !isQuoted;
            } else if (isQuoted || !Character.isLetter(letter) && "[]{}#".indexOf(letter) < 0) {
                parts.add(new Part(letter, 0));
            } else {
                while (end < pattern.length() && pattern.charAt(end) == letter) end++;
                if (end - start > longestRun(letter)) throw unusual();
                parts.add(new Part(letter, end - start));
            }
        }
        if (isQuoted) throw unusual();
    }

    public static DateTimeFormatter ofPattern(String pattern) {
        return new DateTimeFormatter(pattern, false);
    }

    public static DateTimeFormatter ofPattern(String pattern, Locale locale) {
        if (!locale.equals(Locale.US) && locale != Locale.ENGLISH) {
            throw System.unsupported("We name days and months only in English.");
        }
        return ofPattern(pattern);
    }

    private static DateTimeFormatter standard(String pattern, boolean hasIsoSeconds) {
        DateTimeFormatter formatter = ofPattern(pattern);
        formatter.isStrict = true;
        formatter.hasIsoSeconds = hasIsoSeconds;
        return formatter;
    }

    private int longestRun(char letter) {
        return switch (letter) {
            case 'y', 'M', 'E' -> 4;
            case 'u' -> isLegacy ? 0 : 4;
            case 'z' -> isLegacy ? 3 : 0;
            case 'S' -> 3;
            case 'd', 'H', 'h', 'm', 's' -> 2;
            case 'a' -> isLegacy ? 3 : 1;
            default -> 0;
        };
    }

    private Error unusual() {
        throw System.unsupported("We lack this use of the date pattern \"" + pattern + "\".");
    }

    public String format(TemporalAccessor value) {
        LocalDate date = value instanceof LocalDate whole ? whole : null;
        LocalTime time = value instanceof LocalTime whole ? whole : null;
        if (value instanceof LocalDateTime both) {
            date = both.toLocalDate();
            time = both.toLocalTime();
        }
        StringBuilder text = new StringBuilder();
        for (Part part : parts) {
            if (part.count == 0) text.append(part.letter);
            else text.append("yuMdE".indexOf(part.letter) >= 0 ? show(part, date) : show(part, time));
        }
        if (hasIsoSeconds) text.append(':').append(LocalDate.padded(time.getSecond(), 2));
        if (hasIsoSeconds && time.getNano() > 0) {
            text.append('.').append(LocalDate.padded(time.getNano(), 9).replaceFirst("0+$", ""));
        }
        return text.toString();
    }

    private String show(Part part, LocalDate date) {
        if (date == null || !isLegacy && (date.getYear() < 1 || date.getYear() > 9999)) throw unusual();
        TextStyle style = part.count == 4 ? TextStyle.FULL : TextStyle.SHORT;
        if (part.letter == 'E') return date.getDayOfWeek().getDisplayName(style, Locale.US);
        if (part.letter == 'M' && part.count > 2) return date.getMonth().getDisplayName(style, Locale.US);
        int number = switch (part.letter) {
            case 'M' -> date.getMonthValue();
            case 'd' -> date.getDayOfMonth();
            default -> part.count == 2 ? date.getYear() % 100 : date.getYear();
        };
        return LocalDate.padded(number, part.count);
    }

    private String show(Part part, LocalTime time) {
        if (time == null || part.letter == 'S' && part.count < 3) throw unusual();
        if (part.letter == 'z') return "UTC";
        if (part.letter == 'a') return time.getHour() < 12 ? "AM" : "PM";
        int number = switch (part.letter) {
            case 'H' -> time.getHour();
            case 'h' -> (time.getHour() + 11) % 12 + 1;
            case 'm' -> time.getMinute();
            case 's' -> time.getSecond();
            default -> time.getNano() / 1_000_000;
        };
        return LocalDate.padded(number, part.count);
    }

    public String toString() { throw System.unsupported("We cannot print a formatter itself."); }
}
