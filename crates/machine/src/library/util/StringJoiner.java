package java.util;

public final class StringJoiner {
    private final String delimiter, prefix, suffix;
    private final StringBuilder text = new StringBuilder();
    private boolean isEmpty = true;
    private String whenEmpty;

    public StringJoiner(CharSequence delimiter) { this(delimiter, "", ""); }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.prefix = Objects.requireNonNull(prefix, "The prefix must not be null").toString();
        this.delimiter = Objects.requireNonNull(delimiter, "The delimiter must not be null").toString();
        this.suffix = Objects.requireNonNull(suffix, "The suffix must not be null").toString();
    }

    public StringJoiner setEmptyValue(CharSequence value) {
        whenEmpty = Objects.requireNonNull(value, "The empty value must not be null").toString();
        return this;
    }

    public StringJoiner add(CharSequence item) {
        text.append(isEmpty ? "" : delimiter).append(String.valueOf(item));
        isEmpty = false;
        return this;
    }

    public int length() { return toString().length(); }

    public String toString() { return isEmpty && whenEmpty != null ? whenEmpty : prefix + text + suffix; }
}
