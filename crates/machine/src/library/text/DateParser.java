package java.text;

import java.util.Date;

/** Reads a date whose fields are all numbers, as `SimpleDateFormat` does. Text after the last field is ignored. */
final class DateParser {
    private static final String LETTERS = "yMdHms";

    private final String text;
    private final boolean isLenient;
    /** One for each of the letters. */
    private final int[] fields = {1970, 1, 1, 0, 0, 0};
    private int position;
    private boolean hasShortYear;

    DateParser(String text, boolean isLenient) {
        this.text = text;
        this.isLenient = isLenient;
    }

    Date parse(String pattern) throws ParseException {
        boolean isQuoted = false;
        for (int i = 0, end; i < pattern.length(); i = end) {
            char c = pattern.charAt(i);
            end = i + 1;
            if (pattern.startsWith("''", i)) throw lacking("`''`");
            if (c == '\'') isQuoted = !isQuoted;
            else if (!isQuoted && isLetter(c)) {
                while (end < pattern.length() && pattern.charAt(end) == c) end++;
                if (LETTERS.indexOf(c) < 0 || c == 'M' && end - i > 2) throw lacking("`" + pattern.substring(i, end) + "`");
                readField(c, end - i, end < pattern.length() && isLetter(pattern.charAt(end)));
            } else if (position < text.length() && text.charAt(position) == c) position++;
            else if (c == ' ' && position < text.length() && text.charAt(position) > '~') throw lacking("this text");
            else throw failure(position);
        }
        // A year of two digits is in the century that began 80 years ago.
        if (hasShortYear) {
            Date now = new Date();
            int first = now.getYear() + 1900 - 80;
            Date start = new Date(first - 1900, now.getMonth(), now.getDate(), now.getHours(), now.getMinutes(), now.getSeconds());
            fields[0] = first + Math.floorMod(fields[0] - first, 100);
            if (fields[0] == first && date().before(start)) fields[0] += 100;
        }
        Date date = date();
        boolean isExact = date.getYear() + 1900 == fields[0] && date.getMonth() + 1 == fields[1] && date.getDate() == fields[2]
                && date.getHours() == fields[3] && date.getMinutes() == fields[4] && date.getSeconds() == fields[5];
        if (isExact || isLenient) return date;
        throw failure(position);
    }

    private Date date() { return new Date(fields[0] - 1900, fields[1] - 1, fields[2], fields[3], fields[4], fields[5]); }

    private static boolean isLetter(char c) { return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z'; }

    private static Error lacking(String what) { throw System.unsupported("Reading a date with " + what + " is not supported here."); }

    private ParseException failure(int offset) { return new ParseException("Unparseable date: \"" + text + "\"", offset); }

    /** A field that another follows directly has only as many characters as it has letters. */
    private void readField(char letter, int count, boolean isAdjacent) throws ParseException {
        int start = position, limit = isAdjacent ? start + count : text.length();
        while (text.startsWith(" ", position) || text.startsWith("\t", position)) position++;
        if (position == text.length()) throw failure(start);
        if (limit > text.length()) throw failure(position);
        int first = text.startsWith("-", position) ? position + 1 : position, end = first;
        while (end < limit && text.charAt(end) >= '0' && text.charAt(end) <= '9') end++;
        // A JDK reads a field as it reads any number, so it also takes an exponent, NaN and other scripts' digits.
        if (end - first > 6 || end < limit && (text.charAt(end) > '~' || "EN".indexOf(text.charAt(end)) >= 0)) throw lacking("this text");
        if (end == first) throw failure(position);
        int value = fields[LETTERS.indexOf(letter)] = Integer.parseInt(text.substring(position, end));
        if (letter == 'y') hasShortYear = count <= 2 && first == position && end - first == 2;
        position = end;
    }
}
