package java.util.regex;

public class PatternSyntaxException extends IllegalArgumentException {
    private final String description;
    private final String pattern;
    private final int index;

    public PatternSyntaxException(String description, String pattern, int index) {
        this.description = description;
        this.pattern = pattern;
        this.index = index;
    }

    public String getDescription() { return description; }
    public String getPattern() { return pattern; }
    public int getIndex() { return index; }

    public String getMessage() {
        if (index < 0) return description + "\n" + pattern;
        String message = description + " near index " + index + "\n" + pattern;
        if (index >= pattern.length()) return message;
        message += "\n";
        for (int i = 0; i < index; i++) message += pattern.charAt(i) == '\t' ? '\t' : ' ';
        return message + "^";
    }
}
