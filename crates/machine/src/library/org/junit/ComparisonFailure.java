package org.junit;

public class ComparisonFailure extends AssertionError {
    private static final int CONTEXT = 20;

    public ComparisonFailure(String message, String expected, String actual) {
        super((Object) compared(message, expected, actual));
        comparing(expected, actual);
    }

    public String getExpected() { return expectedText; }
    public String getActual() { return actualText; }

    /** Puts the parts that differ in brackets, with a little of what is around them. */
    private static String compared(String message, String expected, String actual) {
        if (expected == null || actual == null || expected.equals(actual)) {
            return Assert.mismatch(message, expected, actual);
        }
        int shorter = Math.min(expected.length(), actual.length()), start = 0, end = 0;
        while (start < shorter && expected.charAt(start) == actual.charAt(start)) start++;
        while (start + end < shorter
                && expected.charAt(expected.length() - 1 - end) == actual.charAt(actual.length() - 1 - end))
            end++;
        return Assert.mismatch(message, marked(expected, start, end), marked(actual, start, end));
    }

    private static String marked(String text, int start, int fromEnd) {
        int end = text.length() - fromEnd;
        return (start > CONTEXT ? "..." : "") + text.substring(Math.max(start - CONTEXT, 0), start) + "["
                + text.substring(start, end) + "]" + text.substring(end, end + Math.min(fromEnd, CONTEXT))
                + (fromEnd > CONTEXT ? "..." : "");
    }
}
