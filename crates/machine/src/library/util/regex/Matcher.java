package java.util.regex;

import java.util.function.Function;
import java.util.stream.Pipe;
import java.util.stream.Stream;

public final class Matcher implements MatchResult {
    // Where a match must lie, for `search`.
    private static final int ANYWHERE = 0;
    private static final int AT_START = 1;
    private static final int WHOLE = 2;

    private final Pattern pattern;
    String text;
    /** The start and end of each group, or null if there is no match. */
    private int[] bounds;
    private int nextSearch;
    private int appended;
    /** Whether more text could change the last search's result, and whether it could undo its match. */
    boolean hitEnd, requiresEnd;

    Matcher(Pattern pattern, CharSequence text) {
        this.pattern = pattern;
        reset(text);
    }

    public Pattern pattern() { return pattern; }

    public Matcher reset(CharSequence text) {
        this.text = text.toString();
        return reset();
    }

    public Matcher reset() {
        bounds = null;
        nextSearch = appended = 0;
        return this;
    }

    public boolean matches() { return run(0, WHOLE); }
    public boolean lookingAt() { return matchAt(0); }
    public boolean find() { return run(nextSearch, ANYWHERE); }

    public boolean find(int from) {
        if (from < 0 || from > text.length()) throw new IndexOutOfBoundsException("Illegal start index");
        reset();
        return run(from, ANYWHERE);
    }

    public int groupCount() { return pattern.groupCount(); }
    public int start() { return start(0); }
    public int start(int group) { return bounds[2 * checked(group)]; }
    public int start(String name) { return start(numbered(name)); }
    public int end() { return end(0); }
    public int end(int group) { return bounds[2 * checked(group) + 1]; }
    public int end(String name) { return end(numbered(name)); }
    public String group() { return group(0); }

    public String group(int group) {
        return start(group) < 0 ? null : text.substring(start(group), end(group));
    }

    public String group(String name) { return group(numbered(name)); }

    public String replaceAll(String replacement) { return replace(replacement, true); }
    public String replaceFirst(String replacement) { return replace(replacement, false); }

    public String replaceAll(Function<MatchResult, String> replacer) { return replace(replacer, true); }
    public String replaceFirst(Function<MatchResult, String> replacer) { return replace(replacer, false); }

    public MatchResult toMatchResult() {
        Matcher copy = new Matcher(pattern, text);
        copy.bounds = bounds;
        return copy;
    }

    public Stream<MatchResult> results() {
        return new Pipe<MatchResult>(() -> find() ? toMatchResult() : Pipe.END, null, false);
    }

    public static String quoteReplacement(String text) {
        return text.replace("\\", "\\\\").replace("$", "\\$");
    }

    public Matcher appendReplacement(StringBuilder to, String replacement) {
        to.append(upToMatchEnd(replacement));
        return this;
    }

    public Matcher appendReplacement(StringBuffer to, String replacement) {
        to.append(upToMatchEnd(replacement));
        return this;
    }

    public StringBuilder appendTail(StringBuilder to) { return to.append(text.substring(appended)); }
    public StringBuffer appendTail(StringBuffer to) { return to.append(text.substring(appended)); }

    public String toString() {
        throw System.unsupported("Printing a `Matcher` itself is not supported here.");
    }

    boolean matchAt(int from) { return run(from, AT_START); }

    private boolean run(int from, int where) {
        bounds = from > text.length() ? null : search(pattern, text, from, where);
        if (bounds != null) nextSearch = bounds[0] == bounds[1] ? bounds[1] + 1 : bounds[1];
        return bounds != null;
    }

    private String replace(String replacement, boolean replacesAll) {
        reset();
        if (!find()) return text;
        StringBuilder result = new StringBuilder();
        do {
            appendReplacement(result, replacement);
        } while (replacesAll && find());
        return appendTail(result).toString();
    }

    private String replace(Function<MatchResult, String> replacer, boolean replacesAll) {
        reset();
        StringBuilder result = new StringBuilder();
        for (boolean isFound = find(); isFound; isFound = replacesAll && find()) {
            appendReplacement(result, replacer.apply(this));
        }
        return appendTail(result).toString();
    }

    private String upToMatchEnd(String replacement) {
        String piece = text.substring(appended, start()) + expanded(replacement);
        appended = end();
        return piece;
    }

    private String expanded(String replacement) {
        if (replacement.indexOf('$') < 0 && replacement.indexOf('\\') < 0) return replacement;
        StringBuilder result = new StringBuilder();
        int at = 0;
        while (at < replacement.length()) {
            char c = replacement.charAt(at++);
            if (c == '$') at = expandGroup(result, replacement, at);
            else if (c != '\\') result.append(c);
            else if (at < replacement.length()) result.append(replacement.charAt(at++));
            else throw new IllegalArgumentException("character to be escaped is missing");
        }
        return result.toString();
    }

    /** Appends the group that is named at `at`, and returns where its name ends. */
    private int expandGroup(StringBuilder result, String replacement, int at) {
        if (at == replacement.length()) {
            throw new IllegalArgumentException("Illegal group reference: group index is missing");
        }
        int group;
        if (replacement.charAt(at) == '{') {
            int end = replacement.indexOf('}', at);
            group = end < 0 ? -1 : pattern.groupNumber(replacement.substring(at + 1, end));
            if (group < 0) throw System.unsupported("The replacement `" + replacement + "` names no group.");
            at = end + 1;
        } else {
            group = digitAt(replacement, at++);
            if (group < 0) throw new IllegalArgumentException("Illegal group reference");
            while (digitAt(replacement, at) >= 0 && 10 * group + digitAt(replacement, at) <= groupCount()) {
                group = 10 * group + digitAt(replacement, at++);
            }
        }
        if (start(group) >= 0) result.append(group(group));
        return at;
    }

    private static int digitAt(String text, int at) {
        return at < text.length() ? "0123456789".indexOf(text.charAt(at)) : -1;
    }

    private int checked(int group) {
        if (bounds == null) throw new IllegalStateException("No match found");
        if (group < 0 || 2L * group >= bounds.length) {
            throw new IndexOutOfBoundsException("No group " + group);
        }
        return group;
    }

    private int numbered(String name) {
        checked(0);
        int group = pattern.groupNumber(name);
        if (group < 0) throw new IllegalArgumentException("No group with name <" + name + ">");
        return group;
    }

    private native int[] search(Pattern pattern, String text, int from, int where);
}
