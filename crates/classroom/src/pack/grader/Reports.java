import java.io.IOException;
import java.io.Writer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** marks.csv, outputs/, and Gradescope's results. */
final class Reports implements AutoCloseable {
    private static final Path OUTPUTS = Path.of("outputs");

    private final Writer csv;
    private final Set<String> fileNames = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    Reports(List<Student> students) throws IOException {
        try (DirectoryStream<Path> earlier = Files.newDirectoryStream(Files.createDirectories(OUTPUTS), "*.txt")) {
            for (Path file : earlier) {
                Files.delete(file);
            }
        }
        csv = Files.newBufferedWriter(Path.of("marks.csv"));
        // Excel needs a byte-order mark to show accents, and scripts are better off without one.
        boolean isAscii = students.stream().allMatch(student -> student.username.matches("\\p{ASCII}*"));
        csv.write((isAscii ? "" : "\ufeff") + "username,mark,reason\n");
    }

    void add(Student student, Marker.Result result) throws IOException {
        csv.write(cell(student.username) + "," + result.markText() + "," + cell(reason(student, result)) + "\n");
        csv.flush();
        if (result.transcript.length() > 0) {
            // A system whose file names are ASCII cannot take other letters.
            String letters = System.getProperty("sun.jnu.encoding", "").equals("UTF-8") ? "\\p{L}" : "";
            String stem = Text.clip(student.username.replaceAll("[^" + letters + "\\w.@ -]|^\\.", "_"), 80);
            String name = fileNames.add(stem) ? stem : stem + " (" + fileNames.size() + ")";
            fileNames.add(name);
            Files.writeString(OUTPUTS.resolve(name + ".txt"), Text.whole(result.transcript + "$\n"));
        }
    }

    @Override
    public void close() throws IOException {
        csv.close();
    }

    static void print(Student student, Marker.Result result) {
        String mark = result.mark == null ? "-" : result.markText();
        System.out.printf("%-20s %3s  %s%n", Text.line(student.username), mark, Text.line(reason(student, result)));
    }

    private static String reason(Student student, Marker.Result result) {
        return (result.reason + " " + student.note).strip();
    }

    /** A spreadsheet would run a cell that starts like a formula, and round one that is a number. */
    private static String cell(String text) {
        String safe = (text.matches("(?s)\\s*[-=+@].*|\\d[\\d.eE-]*") ? "'" : "") + Text.line(text);
        return safe.matches("[\\w.-]+") ? safe : '"' + safe.replace("\"", "\"\"") + '"';
    }

    /** One test carries the mark, and the rest only pass or fail. Without a mark there is no score, for staff to give. */
    static String gradescope(Marker.Result result) {
        if (result.mark == null) {
            return "{\"output\": " + json("Not marked, so please tell your teacher. " + result.publicReason) + "}\n";
        }
        List<String> tests = new ArrayList<>();
        StringBuilder summary = new StringBuilder(result.publicReason);
        result.rules.forEach((rule, isKept) -> summary.append(isKept ? "" : "\nBroken rule: " + rule.text));
        tests.add(test("Mark", result.mark, 100, result.mark == 100, summary.toString(), false));
        for (Examiner.Attempt attempt : result.attempts) {
            String output = attempt.passes() ? "" : attempt.problem + "\n\nInput:\n" + attempt.input;
            tests.add(test(attempt.test.name, 0, 0, attempt.passes(), output, attempt.test.isHidden));
        }
        return "{\"score\": " + result.mark + ", \"tests\": [\n" + String.join(",\n", tests) + "\n]}\n";
    }

    private static String test(String name, int score, int most, boolean passes, String output, boolean isHidden) {
        return "{\"name\": " + json(name) + ", \"score\": " + score + ", \"max_score\": " + most + ", \"status\": \""
                + (passes ? "passed" : "failed") + "\", \"output\": " + json(output) + ", \"visibility\": \""
                + (isHidden ? "hidden" : "visible") + "\"}";
    }

    private static String json(String text) {
        StringBuilder escaped = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            escaped.append(c < ' ' || c > '~' || c == '"' || c == '\\' ? String.format("\\u%04x", (int) c) : c);
        }
        return escaped + "\"";
    }
}
