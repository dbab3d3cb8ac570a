package java.text;

import java.util.Date;
import java.util.Objects;

public abstract class DateFormat extends Format {
    private boolean isLenient = true;

    DateFormat() {}

    public boolean isLenient() { return isLenient; }

    public void setLenient(boolean isLenient) { this.isLenient = isLenient; }

    public Date parse(String text) throws ParseException { return new DateParser(text, isLenient).parse(pattern()); }

    abstract String pattern();

    public final String format(Date date) {
        return text(Objects.requireNonNull(date, "date must not be null"));
    }
}
