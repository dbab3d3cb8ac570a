package java.util;

public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final boolean givesDelimiters;
    private String delimiters;
    private int position;

    public StringTokenizer(String text) { this(text, " \t\n\r\f"); }

    public StringTokenizer(String text, String delimiters) { this(text, delimiters, false); }

    public StringTokenizer(String text, String delimiters, boolean givesDelimiters) {
        this.text = Objects.requireNonNull(text, "Cannot invoke \"String.length()\" because \"str\" is null");
        this.delimiters = delimiters;
        this.givesDelimiters = givesDelimiters;
    }

    /** How many chars the delimiter at an index has, or 0 if none is there. */
    private int delimiterAt(int index) {
        int point = text.codePointAt(index);
        return delimiters.indexOf(point) < 0 ? 0 : point > 0xFFFF ? 2 : 1;
    }

    private int start(int index) {
        while (!givesDelimiters && index < text.length() && delimiterAt(index) > 0) {
            index += delimiterAt(index);
        }
        return index;
    }

    private int end(int start) {
        int index = start;
        while (index < text.length() && delimiterAt(index) == 0) index++;
        return index > start ? index : start + delimiterAt(start);
    }

    public boolean hasMoreTokens() { return start(position) < text.length(); }

    public String nextToken() {
        int start = position = start(position);
        if (start == text.length()) throw new NoSuchElementException();
        return text.substring(start, position = end(start));
    }

    public String nextToken(String delimiters) {
        this.delimiters = delimiters;
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int index = start(position); index < text.length(); index = start(end(index))) count++;
        return count;
    }

    public boolean hasMoreElements() { return hasMoreTokens(); }

    public Object nextElement() { return nextToken(); }
}
