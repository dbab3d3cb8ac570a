import java.io.IOException;
import java.io.StringReader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;

/** What the pack asks of a program. A NAME.in and NAME.ans that a teacher adds are a case like any other. */
final class Assignment {
    static final class Case {
        String name;
        String input;
        String expected;
        List<String> seeds = List.of("0");
        /** The methods by which the reference drew unseeded random numbers. */
        List<String> draws = List.of();
        boolean isHidden;
    }

    final Path support;
    final List<Case> cases = new ArrayList<>();
    final List<Rules.Rule> rules = new ArrayList<>();
    final String comparison;
    final double tolerance;
    final boolean isRubric;
    final List<String> keywords;
    /** Another order of a case's lines that a program may read. It may be empty. */
    final List<String> otherOrder;
    /** Where only the prompts show that order: patterns for what it asks for first and last. Otherwise null. */
    final String askedFirst;
    final String askedLast;
    /** Empty if any name will do. */
    final String className;
    /** The file to prefer among a student's several. It may be empty. */
    final String mainClass;

    Assignment(Path pack) throws IOException {
        support = pack.resolve("grader");
        Path file = support.resolve("assignment.properties");
        Grade.require(Files.exists(file), "There is no " + file + ". Run this in the unpacked test pack.");
        Properties values = new Properties();
        values.load(new StringReader(Text.read(file)));
        comparison = values.getProperty("comparison");
        tolerance = Double.parseDouble(values.getProperty("tolerance"));
        isRubric = Boolean.parseBoolean(values.getProperty("rubric"));
        mainClass = values.getProperty("main-class");
        keywords = words(values.getProperty("keywords"));
        otherOrder = words(values.getProperty("order.lines", ""));
        askedFirst = values.getProperty("order.first");
        askedLast = values.getProperty("order.last");
        for (String key = "rule.0"; values.containsKey(key); key = "rule." + rules.size()) {
            rules.add(new Rules.Rule(values.getProperty(key), values.getProperty(key + ".term"), values.getProperty(key + ".text")));
        }
        className = rules.stream().filter(rule -> rule.kind.equals("named")).map(rule -> rule.term).findFirst().orElse("");

        try (DirectoryStream<Path> inputs = Files.newDirectoryStream(pack, "*.in")) {
            for (Path input : inputs) {
                Case test = new Case();
                test.name = input.getFileName().toString().replaceAll("\\.in$", "");
                test.input = Text.read(input);
                test.expected = Text.read(input.resolveSibling(test.name + ".ans"));
                test.seeds = words(values.getProperty(test.name + ".seeds", "-1"));
                test.draws = words(values.getProperty(test.name + ".draws", ""));
                test.isHidden = Boolean.parseBoolean(values.getProperty(test.name + ".hidden"));
                cases.add(test);
            }
        }
        Grade.require(!cases.isEmpty(), "There are no .in files in " + pack + ". Run this in the unpacked test pack.");
        cases.sort(Comparator.comparing(test -> test.name));
    }

    /** For a submission that has no program to run. */
    int lowestMark() {
        return isRubric ? 50 : 0;
    }

    /** Otherwise each line of input ends the line of output, as Enter does in a terminal. */
    boolean isPiped() {
        return List.of("Exact", "Loose", "Numbers").contains(comparison);
    }

    /** What is nobody's submission, should the pack be among them. */
    Set<Path> ownFiles(Path self, Path roster) {
        Set<Path> own = new HashSet<>(List.of(self, support, self.resolveSibling("README.txt")));
        own.addAll(List.of(Path.of("marks.csv").toAbsolutePath(), Path.of("outputs").toAbsolutePath()));
        for (Case test : cases) {
            own.addAll(List.of(self.resolveSibling(test.name + ".in"), self.resolveSibling(test.name + ".ans")));
        }
        if (roster != null) {
            own.add(roster);
        }
        return own;
    }

    private static List<String> words(String text) {
        return text.isBlank() ? List.of() : List.of(text.strip().split(" "));
    }
}
