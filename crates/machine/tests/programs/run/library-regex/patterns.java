//// everyday patterns
void main() {
    String[] patterns = {
        "", " ", ",", ".", "\\.", "|", "\\|", "\\s+", "\\s*,\\s*", "\\d", "\\D+", "\\W+", "[aeiou]",
        "[^a-zA-Z0-9 ]", "^\\w", "\\w+$", "(?i)[a-h]+", "(?i)a|B", "\\b", "\\B", "-?\\d+(\\.\\d+)?",
        "\\d{3}-\\d{2,}", "(\\w)(\\d)?", "a*?", "x*", "[]a]", "[a-z&&[^aeiou]]", "[\\w-.]+", "[+\\-*/]",
        "[a-]", "[^a[0-9]]", "\\Q.\\E+", "\\p{Punct}", "\\P{L}+", "\\p{P}", "\\R", "(?s).+",
        "(?<word>[a-z]+) ", "\\x41|\\u0062", "(a|ab)(c|bcd)?", "}", "]", "(?i)[^a]", "(?:a(?i)b)c", "*", "+",
        "?", "(", ")", "[", "\\", "{", "a(b", "ab)c", "[a-z", "[z-a]", "a**", "a|*", "[]", "\\y", "a{x}",
        "a{3,1}", "a{2", "a{2,x}", "[+-*/]", "(*)", "[^",
    };
    String[] texts = {"", "a", "Ab, cd ,e,,", " 1.5 -20 a1", "123-456", "a|b.c\r\nd-[_]{+$}", "abcd aBc aBC"};
    for (String p : patterns) {
        IO.println("== " + p);
        for (String s : texts) {
            show(() -> s.split(p));
            show(() -> s.split(p, -1));
            show(() -> s.split(p, 2));
            show(() -> s.matches(p));
            show(() -> s.replaceAll(p, "<$0>") + s.replaceFirst(p, "#"));
        }
    }
}

void show(Callable call) {
    try {
        Object value = call.call();
        IO.println(value instanceof Object[] parts ? parts.length + Arrays.toString(parts) : value);
    } catch (Exception e) {
        IO.println(e);
    }
}

interface Callable { Object call() throws Exception; }

//// text that is not ASCII
void main() {
    String s = "né 😀 ü,ß";
    show(() -> s.split("\\s+"));
    show(() -> s.replaceAll("[^a-z]", "_"));
    show(() -> s.replaceAll("(.)", "$1$1"));
    show(() -> s.split("").length);
    show(() -> s.replaceAll("(?i)Ü|N", ""));
}

void show(Callable call) {
    try {
        Object value = call.call();
        IO.println(value instanceof Object[] parts ? parts.length + Arrays.toString(parts) : value);
    } catch (Exception e) {
        IO.println(e);
    }
}

interface Callable { Object call() throws Exception; }

//// replacements
void main() {
    for (String r : new String[] {"$2$1", "$3", "$12", "$", "\\", "\\$1", "$x", "${a}",
            Matcher.quoteReplacement("$\\")}) {
        show(() -> "a1 b".replaceAll("(?<a>[a-z])(\\d)?", r));
    }
    show(() -> "a.\\E".matches(Pattern.quote("a.\\E")));
    show(() -> Pattern.compile("A.", Pattern.CASE_INSENSITIVE).split("xaby"));
}

void show(Callable call) {
    try {
        Object value = call.call();
        IO.println(value instanceof Object[] parts ? parts.length + Arrays.toString(parts) : value);
    } catch (Exception e) {
        IO.println(e);
    }
}

interface Callable { Object call() throws Exception; }

//// matchers
void main() {
    Matcher m = Pattern.compile("(?<key>\\w+)=(\\d+)?").matcher("a=1, bc=, d=23!");
    show(() -> m.group());
    show(() -> m.start(1));
    show(() -> m.matches());
    show(() -> m.lookingAt());
    show(() -> m.group(3));
    show(() -> m.group("no"));
    show(() -> m.find(99));
    StringBuilder out = new StringBuilder();
    for (m.reset(); m.find(); m.appendReplacement(out, "$2")) {
        IO.println(m.group("key") + " " + m.group(2) + " " + m.start() + " " + m.end(2) + " "
                + m.groupCount());
    }
    IO.println(m.appendTail(out));
    show(() -> m.find());
    show(() -> m.find(5) + m.group());
    show(() -> m.reset("z=").matches());
    show(() -> m.find());
}

void show(Callable call) {
    try {
        Object value = call.call();
        IO.println(value instanceof Object[] parts ? parts.length + Arrays.toString(parts) : value);
    } catch (Exception e) {
        IO.println(e);
    }
}

interface Callable { Object call() throws Exception; }
