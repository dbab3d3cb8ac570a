package java.time;

public class DateTimeException extends RuntimeException {
    public DateTimeException(String message) { super(message); }

    public DateTimeException(String message, Throwable cause) { super(message, cause); }

    static int check(String field, long value, int least, int most) {
        if (value >= least && value <= most) return (int) value;
        String range = least + " - " + (most == 31 ? "28/31" : most);
        throw new DateTimeException("Invalid value for " + field + " (valid values " + range + "): " + value);
    }
}
