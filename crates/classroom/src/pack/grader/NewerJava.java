import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Signs that a program which does not compile was written for a newer JDK than this one. */
final class NewerJava {
    /** Each is searched for in the code, with a space between its tokens. */
    private static final Map<Integer, String> SIGNS = Map.of(
            14, "\\b(case [^:;]*|default )- >",
            15, "\"\"\"|\\. formatted \\(",
            16, "\\brecord \\w+ [(<]|\\binstanceof \\w+ \\w|\\) \\. toList \\( \\)",
            17, "\\. next(Int|Long) \\( [^;()]* , |\\. next(Double|Float) \\( [^)]|\\bsealed ",
            21, "\\. ((get|remove)(First|Last)|reversed) \\( \\)|\\bMath \\. clamp \\(",
            25, "\\bIO \\. |\\bvoid main \\( \\)|\\bimport module |^(?!.*\\b(class|enum|record|interface) .*\\bmain \\().*\\bvoid main \\(");

    private NewerJava() {
    }

    /** The oldest JDK that has all that the source seems to use. */
    static int needed(String source) {
        String code = Text.code(source).stream().map(token -> token.startsWith("\"\"\"") ? "\"\"\"" : token.startsWith("\"") ? "\"" : token)
                .collect(Collectors.joining(" "));
        return SIGNS.keySet().stream().filter(version -> Pattern.compile(SIGNS.get(version)).matcher(code).find())
                .max(Integer::compare).orElse(11);
    }
}
