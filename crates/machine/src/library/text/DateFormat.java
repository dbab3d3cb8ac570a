package java.text;

import java.util.Date;
import java.util.Objects;

public abstract class DateFormat extends Format {
    DateFormat() {}

    public final String format(Date date) {
        return text(Objects.requireNonNull(date, "date must not be null"));
    }
}
