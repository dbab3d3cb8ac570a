package java.util.regex;

public interface MatchResult {
    int start();
    int start(int group);
    int end();
    int end(int group);
    String group();
    String group(int group);
    int groupCount();
    default int start(String name) { return ((Matcher) this).start(name); }
    default int end(String name) { return ((Matcher) this).end(name); }
    default String group(String name) { return ((Matcher) this).group(name); }
}
