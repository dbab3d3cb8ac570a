import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The page's rules about the source. */
final class Rules {
    static final class Rule {
        final String kind;
        final String term;
        final String text;

        Rule(String kind, String term, String text) {
            this.kind = kind;
            this.term = term;
            this.text = text;
        }

        String breach() {
            return kind.equals("opening-comment") ? "there is no opening comment block." : "this rule is broken: " + text;
        }
    }

    private static final List<String> CONSTRUCTS = List.of("loop", "array", "method", "recursion", "scanning", "formatting");

    private final Assignment assignment;
    /** Lines of a comment that say nothing about a program, each with its kind. */
    private final Map<Pattern, String> notHeaders = new LinkedHashMap<>();

    Rules(Assignment assignment) throws IOException {
        this.assignment = assignment;
        Text.read(assignment.support.resolve("not-a-header.tsv")).lines().map(line -> line.split("\t"))
                .filter(row -> row.length == 2).forEach(row -> notHeaders.put(Pattern.compile(row[1]), row[0]));
    }

    boolean isKept(Rule rule, Map<String, String> sources, Compilation program) {
        switch (rule.kind) {
            case "named":
                return misnaming(sources, program) == null;
            case "opening-comment":
                return hasHeader(sources.values().iterator().next());
            case "uses":
                return count(rule.term, sources, program) > 0;
            case "avoids":
                return count(rule.term, sources, program) == 0;
            default:
                return count(rule.term, sources, program) == 1;
        }
    }

    /** Null if the names are right, or any will do. */
    String misnaming(Map<String, String> sources, Compilation program) {
        String name = assignment.className;
        if (!name.isEmpty() && !sources.containsKey(name + ".java")) {
            return "Wrong file name: " + sources.keySet().iterator().next() + ", not " + name + ".java.";
        }
        return name.isEmpty() || program.usage.topClasses.contains(name) ? null : "Wrong class name: there is no class " + name + ".";
    }

    private long count(String term, Map<String, String> sources, Compilation program) {
        if (term.equals("loop") || assignment.keywords.contains(term)) {
            List<String> words = term.equals("loop") ? List.of("for", "while") : List.of(term);
            return sources.values().stream().flatMap(source -> Text.code(source).stream()).filter(words::contains).count();
        }
        return program.usage.names.stream()
                .filter(name -> name.equals(term) || !CONSTRUCTS.contains(term) && List.of(name.split("\\.")).contains(term)).count();
    }

    private boolean hasHeader(String source) {
        boolean hasTemplate = false;
        boolean hasTag = false;
        for (String marked : openingComments(source)) {
            String line = marked.replaceAll("(?U)^[\\s/*]+|(?<![\\s/*])[\\s/*]+$", "");
            String kind = notHeaders.entrySet().stream().filter(entry -> entry.getKey().matcher(line).find())
                    .map(Map.Entry::getValue).findFirst().orElse("");
            hasTemplate |= kind.equals("template");
            if (kind.isEmpty() && line.codePoints().anyMatch(Character::isAlphabetic)) {
                if (!line.startsWith("@")) {
                    return true;
                }
                hasTag = true;
            }
        }
        return hasTag && !hasTemplate;
    }

    /** Their lines. They stand before any code but package and import, and not at the end of such a line. */
    private static List<String> openingComments(String source) {
        List<String> lines = new ArrayList<>();
        boolean isInImport = false;
        boolean hasLineCode = false;
        for (String token : Text.tokens(source)) {
            if (token.isBlank()) {
                hasLineCode &= !token.contains("\n");
            } else if (Text.isComment(token)) {
                lines.addAll(hasLineCode && !token.contains("\n") ? List.of() : List.of(token.split("\n")));
            } else if (isInImport || token.matches("package|import|;")) {
                isInImport = !token.equals(";");
                hasLineCode = true;
            } else {
                break;
            }
        }
        return lines;
    }
}
