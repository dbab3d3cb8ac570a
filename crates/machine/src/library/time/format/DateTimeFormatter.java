package java.time.format;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.Locale;
import java.util.Objects;

/** Also formats for SimpleDateFormat, whose usual letters mean nearly the same. */
public final class DateTimeFormatter {
    public static final DateTimeFormatter ISO_LOCAL_DATE = ofPattern("uuuu-MM-dd");

    private final String pattern;
    private final boolean isLegacy;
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

    /** Reads a year of four digits, a month and a day, all as numbers. */
    LocalDate readDate(String text) {
        int[] fields = {-1, -1, -1};
        int index = 0;
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            int end = index;
            if (part.count == 0) {
                if (!text.startsWith("" + part.letter, index)) throw unreadable(text, index);
                index++;
                continue;
            }
            int field = "yMd".indexOf(part.letter == 'u' ? 'y' : part.letter);
            if (field < 0 || fields[field] >= 0 || (field == 0 ? part.count != 4 : part.count > 2)) {
                throw unusual();
            }
            if (text.startsWith("+", index) || text.startsWith("-", index)) throw unusual();
            while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') end++;
            boolean touchesNext = i + 1 < parts.size() && parts.get(i + 1).count > 0;
            if (touchesNext && (part.count == 1 || index == 0 && text.length() != pattern.length())) {
                throw unusual();
            }
            if (touchesNext || part.count == 2) end = Math.min(end, index + part.count);
            if (end - index < part.count || field == 0 && end - index > 4) throw unreadable(text, index);
            if (end - index > 9) throw unusual();
            fields[field] = Integer.parseInt(text.substring(index, index = end));
        }
        if (index < text.length()) {
            throw new DateTimeParseException(text, ", unparsed text found at index " + index, null);
        }
        if (fields[0] < 1 || fields[1] < 0 || fields[2] < 0) throw unusual();
        try {
            // A pattern forgives a day past the month's end, and the standard format does not.
            if (this != ISO_LOCAL_DATE) return LocalDate.clamped(fields[0], fields[1], fields[2]);
            return LocalDate.of(fields[0], fields[1], fields[2]);
        } catch (DateTimeException fault) {
            throw new DateTimeParseException(text, ": " + fault.getMessage(), fault);
        }
    }

    private static DateTimeParseException unreadable(String text, int index) {
        return new DateTimeParseException(text, " at index " + index, null);
    }

    public String toString() { throw System.unsupported("We cannot print a formatter itself."); }
}
