//// references, looking around, and greed
void main() {
    String[] patterns = {"(\\w)\\1", "(?<=\\$)\\d+", "\\d+(?!\\d|%)", "(?<![a-z])[a-z]", "a*+a", "(?>ab|a)c", "<.+?>", "(?i)(?<x>b)\\k<x>", "(a|ab)(c|bcd)*", "[a-z&&[^aeiou]]{2}", "\\p{Lu}\\b"};
    for (String pattern : patterns) {
        Matcher matcher = Pattern.compile(pattern).matcher("aabcd $42 15% <b>Bb</b> abc X");
        while (matcher.find()) IO.print(matcher.start() + matcher.group() + " ");
        IO.println();
    }
    IO.println(Arrays.toString("camelCaseWord".split("(?=[A-Z])")));
}
