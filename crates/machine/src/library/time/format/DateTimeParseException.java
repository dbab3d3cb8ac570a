package java.time.format;

import java.time.DateTimeException;

public class DateTimeParseException extends DateTimeException {
    DateTimeParseException(CharSequence text, String fault, Throwable cause) {
        super("Text '" + (text.length() > 64 ? text.subSequence(0, 64) + "..." : text)
                + "' could not be parsed" + fault, cause);
    }
}
