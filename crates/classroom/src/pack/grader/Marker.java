import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** From a student's files to a mark, as the page gives it. */
final class Marker implements AutoCloseable {
    static final class Result {
        /** Null if it would be a guess. */
        Integer mark;
        String reason;
        /** The same, without what a hidden case holds. */
        String publicReason;
        final List<Examiner.Attempt> attempts = new ArrayList<>();
        /** Whether each is kept. */
        final Map<Rules.Rule, Boolean> rules = new LinkedHashMap<>();
        final StringBuilder transcript = new StringBuilder();

        Result of(Integer mark, String reason) {
            this.mark = mark;
            this.reason = reason.matches("(?s).*[.?!]") ? reason : reason + ".";
            publicReason = this.reason;
            return this;
        }

        String markText() {
            return mark == null ? "" : mark.toString();
        }
    }

    private final Assignment assignment;
    private final Rules rules;
    private final Path scratch = Files.createTempDirectory("grade");
    private final Path launcher = Files.createDirectory(scratch.resolve("launcher"));

    Marker(Assignment assignment) throws IOException {
        this.assignment = assignment;
        rules = new Rules(assignment);
        Map<String, String> source = Map.of("Launcher.java", Text.read(assignment.support.resolve("Launcher.java")));
        Compilation compiled = new Compilation(source, launcher, launcher);
        Grade.require(compiled.errors.isEmpty(), "grader/Launcher.java does not compile: " + compiled.errors);
    }

    Result mark(Student student) {
        if (student.unreadable != null) {
            return new Result().of(null, student.unreadable);
        } else if (student.isMissing()) {
            return new Result().of(0, "No submission.");
        } else if (student.sources.isEmpty()) {
            String names = student.otherNames.stream().limit(3).collect(Collectors.joining(", "));
            String wanted = assignment.className.isEmpty() ? "a .java file" : assignment.className + ".java";
            return new Result().of(assignment.isRubric ? (Integer) 50 : null, "Wrong file name: " + names + ", not " + wanted + ".");
        }
        try {
            Path folder = Files.createTempDirectory(scratch, "student");
            try {
                return mark(Compilation.needed(student.sources), folder);
            } finally {
                delete(folder);
            }
        } catch (IOException | InterruptedException | RuntimeException | StackOverflowError failure) {
            return new Result().of(null, "The grader failed, so check this one yourself: " + failure);
        }
    }

    private Result mark(Map<String, String> sources, Path folder) throws IOException, InterruptedException {
        Result result = new Result();
        if (sources.values().stream().allMatch(String::isBlank)) {
            return result.of(assignment.lowestMark(), "The file is empty.");
        }
        Compilation program = new Compilation(sources, folder, launcher);
        if (!program.errors.isEmpty()) {
            result.transcript.append(Text.clip(program.errors, 3000)).append("\n");
            return refused(result, sources, program.errors);
        }
        String misnaming = rules.misnaming(sources, program);
        if (misnaming != null && assignment.isRubric || program.mainClass == null) {
            result.transcript.append("$ java " + assignment.className + "\nError: Could not find or load main class " + assignment.className + "\n");
            return result.of(assignment.lowestMark(), misnaming != null ? misnaming : "There is no main method.");
        }
        assignment.rules.forEach(rule -> result.rules.put(rule, rules.isKept(rule, sources, program)));
        Examiner examiner = new Examiner(assignment, program.mainClass, folder, launcher);
        for (Assignment.Case test : examiner.cases) {
            Examiner.Attempt attempt = examiner.attempt(test);
            result.attempts.add(attempt);
            result.transcript.append(attempt.transcript);
            // Under the rubric the mark is settled, and each further case would take its full time.
            if (attempt.wasStopped && assignment.isRubric) {
                break;
            }
        }
        return conclude(result);
    }

    private Result refused(Result result, Map<String, String> sources, String errors) {
        String error = errors.lines().filter(line -> line.contains("error")).findFirst().orElse("");
        int needed = NewerJava.needed(String.join("\n", sources.values()));
        int here = Runtime.version().feature();
        if (needed > here) {
            return result.of(null, "It may need JDK " + needed + ", and this is JDK " + here + ". Mark it on a newer one. " + error);
        }
        String file = sources.keySet().iterator().next();
        boolean isFileWrong = !assignment.className.isEmpty() && !file.equals(assignment.className + ".java");
        String fault = !error.contains("is public") ? "Does not compile: " : isFileWrong ? "Wrong file name: " : "Wrong class name: ";
        return result.of(assignment.lowestMark(), fault + error);
    }

    private Result conclude(Result result) {
        List<Examiner.Attempt> faults = result.attempts.stream().filter(attempt -> !attempt.passes())
                .sorted(Comparator.comparing(attempt -> attempt.isUntold)).collect(Collectors.toList());
        long failed = faults.stream().filter(attempt -> !attempt.isUntold).count();
        List<Rules.Rule> broken = result.rules.keySet().stream().filter(rule -> !result.rules.get(rule)).collect(Collectors.toList());
        int checks = result.attempts.size() + result.rules.size();
        Integer mark = null;
        if (assignment.isRubric && failed > 0) {
            mark = 50;
        } else if (faults.size() == failed) {
            mark = assignment.isRubric ? (broken.isEmpty() ? 100 : 75) : (int) ((200 * (checks - failed - broken.size()) + checks) / (2 * checks));
        }
        if (faults.isEmpty()) {
            String but = broken.isEmpty() ? "." : ", but " + broken.get(0).breach();
            return result.of(mark, "All " + result.attempts.size() + " cases pass" + but);
        }
        Examiner.Attempt first = faults.get(0);
        result.of(mark, "Case " + first.test.name + ": " + first.problem);
        if (first.test.isHidden) {
            result.publicReason = "A hidden case does not pass.";
        }
        return result;
    }

    @Override
    public void close() throws IOException {
        delete(scratch);
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> left = Files.walk(folder)) {
            left.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
        }
    }
}
