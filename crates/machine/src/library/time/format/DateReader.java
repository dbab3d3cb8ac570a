package java.time.format;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Reads a date or a time by a formatter's pattern. A case in which a JDK's rules are subtle is not supported. */
final class DateReader {
    private static final String LETTERS = "yMdHhmsSaE";
    private static final int YEAR = 0, MONTH = 1, DAY = 2, HOUR = 3, CLOCK_HOUR = 4, MINUTE = 5, SECOND = 6, NANO = 7,
                             HALF = 8, WEEKDAY = 9;

    private final DateTimeFormatter formatter;
    private final String text;
    /** Negative for a field that the text does not give. */
    private final int[] fields = new int[LETTERS.length()];
    private int index;

    DateReader(DateTimeFormatter formatter, CharSequence text) {
        this.formatter = formatter;
        this.text = Objects.requireNonNull(text, "text").toString();
        Arrays.fill(fields, -1);
        List<DateTimeFormatter.Part> parts = formatter.parts;
        for (int i = 0; i < parts.size(); i++) read(parts.get(i), i + 1 < parts.size() && isNumber(parts.get(i + 1)));
        if (formatter.hasIsoSeconds) readIsoSeconds();
        if (index < this.text.length()) {
            throw new DateTimeParseException(text, ", unparsed text found at index " + index, null);
        }
    }

    LocalDate date() {
        if (fields[YEAR] < 1 || fields[MONTH] < 0 || fields[DAY] < 0) throw formatter.unusual();
        try {
            // A pattern forgives a day past the month's end, and a standard format does not.
            LocalDate date = formatter.isStrict ? LocalDate.of(fields[YEAR], fields[MONTH], fields[DAY])
                                                : LocalDate.clamped(fields[YEAR], fields[MONTH], fields[DAY]);
            if (fields[WEEKDAY] >= 0 && fields[WEEKDAY] != date.getDayOfWeek().ordinal()) throw formatter.unusual();
            return date;
        } catch (DateTimeException fault) {
            throw invalid(fault);
        }
    }

    LocalTime time() {
        int hour = fields[HOUR];
        if (hour < 0 && fields[HALF] >= 0 && fields[CLOCK_HOUR] >= 0 && fields[CLOCK_HOUR] <= 12) {
            hour = fields[CLOCK_HOUR] % 12 + 12 * fields[HALF];
        } else if (fields[HALF] >= 0 || fields[CLOCK_HOUR] >= 0) throw formatter.unusual();
        if (hour < 0 || hour == 24 && !formatter.isStrict || fields[MINUTE] < 0
                || fields[SECOND] < 0 && fields[NANO] >= 0)
            throw formatter.unusual();
        try {
            return LocalTime.of(hour, fields[MINUTE], Math.max(fields[SECOND], 0), Math.max(fields[NANO], 0));
        } catch (DateTimeException fault) {
            throw invalid(fault);
        }
    }

    private static boolean isNumber(DateTimeFormatter.Part part) {
        return part.count() > 0 && "aE".indexOf(part.letter()) < 0 && !(part.letter() == 'M' && part.count() > 2);
    }

    private void read(DateTimeFormatter.Part part, boolean touchesNext) {
        if (part.count() == 0) {
            if (!text.startsWith("" + part.letter(), index)) throw unreadable();
            index++;
            return;
        }
        int field = LETTERS.indexOf(part.letter() == 'u' ? 'y' : part.letter());
        if (field < 0 || fields[field] >= 0) throw formatter.unusual();
        fields[field] = isNumber(part) ? number(field, part.count(), touchesNext)
                                       : word(field, part.count() == 4 ? TextStyle.FULL : TextStyle.SHORT);
    }

    private int number(int field, int count, boolean touchesNext) {
        if (field == YEAR && count % 2 != 0 || field == NANO && count != 3 || text.startsWith("+", index)
                || text.startsWith("-", index))
            throw formatter.unusual();
        if (touchesNext && (count == 1 || index == 0 && text.length() != formatter.pattern.length())) {
            throw formatter.unusual();
        }
        int end = digitsEnd(index);
        if (touchesNext || count == 2 || field == NANO) end = Math.min(end, index + count);
        if (end - index < count || field == YEAR && end - index > 4) throw unreadable();
        if (end - index > 9) throw formatter.unusual();
        int number = Integer.parseInt(text.substring(index, index = end));
        return field == NANO ? 1_000_000 * number : field == YEAR && count == 2 ? 2000 + number : number;
    }

    private int word(int field, TextStyle style) {
        for (int number = 0; number < (field == MONTH ? 12 : field == WEEKDAY ? 7 : 2); number++) {
            String word = field == HALF
                    ? (number == 0 ? "AM" : "PM")
                    : style.spell((field == MONTH ? Month.of(number + 1).name() : DayOfWeek.of(number + 1).name()),
                              Locale.US);
            if (!text.startsWith(word, index)) continue;
            index += word.length();
            return field == MONTH ? number + 1 : number;
        }
        throw unreadable();
    }

    private void readIsoSeconds() {
        if (!text.startsWith(":", index) || digitsEnd(index + 1) < index + 3) return;
        fields[SECOND] = Integer.parseInt(text.substring(index + 1, index += 3));
        if (!text.startsWith(".", index)) return;
        String digits = text.substring(++index, index = Math.min(digitsEnd(index), index + 9));
        fields[NANO] = Integer.parseInt((digits + "000000000").substring(0, 9));
    }

    private int digitsEnd(int from) {
        while (from < text.length() && text.charAt(from) >= '0' && text.charAt(from) <= '9') from++;
        return from;
    }

    private DateTimeParseException unreadable() { return new DateTimeParseException(text, " at index " + index, null); }
    private DateTimeParseException invalid(DateTimeException fault) {
        return new DateTimeParseException(text, ": " + fault.getMessage(), fault);
    }
}
