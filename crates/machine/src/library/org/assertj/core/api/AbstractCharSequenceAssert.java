package org.assertj.core.api;

import java.util.regex.Pattern;

public abstract class AbstractCharSequenceAssert<SELF extends AbstractCharSequenceAssert<SELF, T>, T
                extends CharSequence> extends AbstractSizedAssert<SELF, T> {
    AbstractCharSequenceAssert(T actual) { super(actual); }

    int count() { return present().length(); }
    private String text() { return present().toString(); }

    public SELF isBlank() { return check(actual == null || text().isBlank(), "to be blank"); }
    public SELF isNotBlank() { return check(actual != null && !text().isBlank(), "not to be blank"); }
    public SELF isLowerCase() { return check(text().equals(text().toLowerCase()), "to be in lower case"); }
    public SELF isUpperCase() { return check(text().equals(text().toUpperCase()), "to be in upper case"); }
    public SELF containsOnlyDigits() { return check(text().matches("\\p{Nd}+"), "to contain only digits"); }
    public SELF hasLineCount(int count) {
        return check(text().toLines().length == count, "to have this many lines", count);
    }
    public SELF startsWith(CharSequence part) {
        return check(text().startsWith(part.toString()), "to start with", part);
    }
    public SELF endsWith(CharSequence part) { return check(text().endsWith(part.toString()), "to end with", part); }
    public SELF doesNotStartWith(CharSequence part) {
        return check(!text().startsWith(part.toString()), "not to start with", part);
    }
    public SELF doesNotEndWith(CharSequence part) {
        return check(!text().endsWith(part.toString()), "not to end with", part);
    }
    public SELF matches(CharSequence regex) { return matches(Pattern.compile(regex.toString())); }
    public SELF matches(Pattern pattern) {
        return check(pattern.matcher(text()).matches(), "to match the pattern", pattern);
    }
    public SELF doesNotMatch(CharSequence regex) {
        return check(!text().matches(regex.toString()), "not to match the pattern", regex);
    }
    public SELF containsPattern(CharSequence regex) {
        return check(Pattern.compile(regex.toString()).matcher(text()).find(), "to contain the pattern", regex);
    }
    public SELF containsIgnoringCase(CharSequence part) {
        return check(text().toLowerCase().contains(part.toString().toLowerCase()), "to contain, ignoring case", part);
    }
    public SELF isEqualToIgnoringCase(CharSequence other) {
        return check(text().equalsIgnoreCase(other.toString()), "to equal, ignoring case", other);
    }
    public SELF isEqualToIgnoringWhitespace(CharSequence other) {
        return equalAfter("\\p{javaWhitespace}+", "", other);
    }
    public SELF isEqualToIgnoringNewLines(CharSequence other) { return equalAfter("\r?\n", "", other); }
    public SELF isEqualToNormalizingNewlines(CharSequence other) { return equalAfter("\r\n", "\n", other); }
    public SELF isEqualToNormalizingWhitespace(CharSequence other) {
        return equal(squeezed(text()), squeezed(other.toString()));
    }

    public SELF contains(CharSequence... parts) {
        for (CharSequence part : parts) check(text().contains(part), "to contain", part);
        return myself;
    }

    public SELF doesNotContain(CharSequence... parts) {
        for (CharSequence part : parts) check(!text().contains(part), "not to contain", part);
        return myself;
    }

    public SELF containsOnlyOnce(CharSequence part) {
        int first = text().indexOf(part.toString());
        return check(first >= 0 && first == text().lastIndexOf(part.toString()), "to contain just once", part);
    }

    public SELF containsSubsequence(CharSequence... parts) {
        int from = 0;
        for (CharSequence part : parts) {
            from = text().indexOf(part.toString(), from);
            check(from >= 0, "to contain, in this order", parts);
            from += part.length();
        }
        return myself;
    }

    private static String squeezed(String text) { return text.strip().replaceAll("\\p{javaWhitespace}+", " "); }

    private SELF equalAfter(String regex, String replacement, CharSequence other) {
        return equal(text().replaceAll(regex, replacement), other.toString().replaceAll(regex, replacement));
    }
}
