package java.text;

import java.time.format.DateTimeFormatter;
import java.util.Date;

public class SimpleDateFormat extends DateFormat {
    private final DateTimeFormatter formatter;
    private final String pattern;

    public SimpleDateFormat(String pattern) { formatter = new DateTimeFormatter(this.pattern = pattern, true); }

    String pattern() { return pattern; }

    String text(Object value) {
        if (value instanceof Number time) value = new Date(time.longValue());
        if (value instanceof Date date) return formatter.format(Date.local(date.getTime()));
        throw new IllegalArgumentException("Cannot format given Object as a Date");
    }
}
