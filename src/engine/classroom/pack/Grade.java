import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Grades Guess on the NAME.in and NAME.ans files beside this one. Needs JDK 11 or later.
 *
 * <p>This is not a sandbox: students' programs run with your rights.
 */
public class Grade {
    static final int MAX_SECONDS = 10;
    static final int MAX_BYTES = 1 << 20;
    /** USER_123_456_Guess.java, as a course site renames a file. */
    static final Pattern RENAMED = Pattern.compile("(?i)(.+?)(?:_late)?_\\d+_\\d+_(?!\\d+_)(.+)");
    static final Pattern RIGHT_NAME = Pattern.compile("Guess(-\\d+| ?\\(\\d+\\))?\\.java");
    static final Pattern LITTER = Pattern.compile("\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini");
    static final Pattern PROJECT_FOLDER = Pattern.compile("(?i)src|bin|out|build|target|test|old|backup|v\\d+");
    static final Pattern COMMENT_OR_CLASS = Pattern.compile("(?m)/\\*(?s:.*?)\\*/|^\\h*//.*|//.*|\\bclass\\b");

    /** Files outside any student's folder, whose names start with a username. */
    static final Set<Path> LOOSE = new HashSet<>();
    static List<Path> cases;

    public static void main(String[] args) throws IOException {
        boolean gradescope = args.length == 3 && args[0].equals("--gradescope");
        require(gradescope || args.length == 1 || args.length == 2, "Usage: java Grade.java SUBMISSIONS [ROSTER]");
        require(ToolProvider.getSystemJavaCompiler() != null, "Grade.java needs a JDK, not only a Java runtime.");
        Path folder = Path.of(args[gradescope ? 1 : 0]).toAbsolutePath().normalize();
        require(Files.isDirectory(folder), folder + " is not a folder. If it is a zip, unpack it first.");
        Path pack = Path.of(System.getProperty("jdk.launcher.sourcefile", "Grade.java")).toAbsolutePath().getParent();
        cases = files(pack, 1).stream().filter(file -> name(file).endsWith(".in")).collect(toList());
        require(!cases.isEmpty(), "There are no .in files in " + pack + ". Run this in the unpacked test pack.");

        System.err.println("This is not a sandbox: students' programs run with your rights.");
        if (gradescope) {
            Files.writeString(Path.of(args[2]), new Submission(files(folder, 99)).grade().json());
        } else {
            gradeClass(folder, args.length == 2 ? roster(Path.of(args[1])) : Set.of());
        }
    }

    static void gradeClass(Path folder, Set<String> roster) throws IOException {
        Map<String, Submission> students = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        roster.forEach(user -> students.put(user, new Submission(new ArrayList<>())));
        collect(folder, roster, students);
        require(!students.isEmpty(), "There are no submissions in " + folder + ".");
        students.values().parallelStream().forEach(Submission::grade);

        Files.createDirectories(Path.of("outputs"));
        StringBuilder csv = new StringBuilder("username,mark,reason\n");
        for (String user : students.keySet()) {
            Submission work = students.get(user);
            String reason = work.reason + (roster.isEmpty() || roster.contains(user) ? "" : " Not on the roster.");
            System.out.printf("%-20s %3d  %s%n", user, work.mark, reason.replaceAll("\\p{Cntrl}", " "));
            csv.append(cell(user) + "," + work.mark + "," + cell(reason) + "\n");
            File output = new File("outputs", user.replaceAll("[^\\p{L}\\w.@ -]", "_") + ".txt");
            output.delete();
            if (work.transcript.length() > 0) {
                Files.writeString(output.toPath(), work.transcript + "$\n");
            }
        }
        Files.writeString(Path.of("marks.csv"), csv);
        System.err.println("Wrote marks.csv and outputs/. Formatting and documentation are for you to judge.");
    }

    /** Takes the first column, so that a saved spreadsheet will do. */
    static Set<String> roster(Path file) {
        require(Files.isRegularFile(file), "The roster " + file + " is not a file.");
        String text = read(file);
        require(!text.contains("\0"), "The roster is not UTF-8 text. Save it as that, one username a line.");
        Set<String> users = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        text.lines().map(line -> line.replaceAll("[,;\t].*|\"", "").strip())
                .filter(user -> !user.matches("(?i)|#.*|user ?names?|users?|login|roster")).forEach(users::add);
        return users;
    }

    /** Finds whose each file is: by its folder, or by the name that the course site gave it. */
    static void collect(Path folder, Set<String> roster, Map<String, Submission> students) {
        List<Path> entries = entries(folder);
        boolean hasStudent = entries.stream().anyMatch(entry -> Files.exists(entry.resolve("Guess.java")));
        for (Path entry : entries) {
            Matcher renamed = RENAMED.matcher(name(entry));
            String user = name(entry).replaceAll("(_\\d+_assignsubmission_file_?|_?Guess.*\\.java|\\.java)$", "");
            if (Files.isDirectory(entry) && !roster.contains(user) && isGroup(entry, roster, hasStudent)) {
                collect(entry, roster, students);
            } else if (renamed.matches() || Files.isDirectory(entry) || name(entry).endsWith(".java")) {
                user = renamed.matches() ? renamed.group(1) : user.isEmpty() ? name(folder) : user;
                LOOSE.add(entry);
                students.computeIfAbsent(user, any -> new Submission(new ArrayList<>())).files.addAll(files(entry, 99));
            }
        }
    }

    /** True for a folder of students, such as a section or an unpacked download. */
    static boolean isGroup(Path folder, Set<String> roster, boolean besideStudent) {
        List<Path> entries = entries(folder);
        if (entries.stream().anyMatch(entry -> roster.contains(name(entry)) || RENAMED.matcher(name(entry)).matches())) {
            return true;
        }
        List<Path> holders = entries.stream()
                .filter(entry -> files(entry, 99).stream().anyMatch(Grade::isNamedRight)).collect(toList());
        boolean areFolders = holders.stream()
                .allMatch(entry -> Files.isDirectory(entry) && !PROJECT_FOLDER.matcher(name(entry)).matches());
        return !besideStudent && areFolders && !holders.isEmpty()
                && (holders.size() > 1 || isGroup(holders.get(0), roster, false));
    }

    static boolean isNamedRight(Path file) {
        return RIGHT_NAME.matcher(sentName(file)).matches();
    }

    static String sentName(Path file) {
        Matcher renamed = RENAMED.matcher(name(file));
        if (renamed.matches()) {
            return renamed.group(2);
        }
        return LOOSE.contains(file) ? name(file).replaceAll("^.+_(?=Guess)", "") : name(file);
    }

    /** One student's files, and their mark by the rubric. */
    static final class Submission {
        final List<Path> files;
        final StringBuilder transcript = new StringBuilder();
        final Map<String, String> results = new TreeMap<>();
        int mark = 50;
        String reason;

        Submission(List<Path> files) {
            this.files = files;
        }

        Submission grade() {
            // The file nearest the top, and of several uploads the last: Guess-10, Guess-2, Guess.
            Comparator<Path> likeliest = Comparator.comparing((Path file) -> -file.getNameCount())
                    .thenComparing(file -> sentName(file).length()).thenComparing(Grade::sentName);
            Path file = files.stream().filter(Grade::isNamedRight).max(likeliest).orElse(null);
            if (files.isEmpty()) {
                mark = 0;
                reason = "No submission.";
            } else if (file == null) {
                reason = "Wrong file name: " + files.stream().limit(3).map(Grade::sentName).collect(joining(", "))
                        + ", not Guess.java.";
            } else {
                try {
                    Path scratch = Files.createTempDirectory("guess");
                    reason = judge(file, scratch);
                    try (Stream<Path> left = Files.walk(scratch)) {
                        left.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
                    }
                } catch (IOException | InterruptedException | RuntimeException failure) {
                    reason = "Could not be graded, so check it yourself: " + failure;
                }
                reason += reason.endsWith(".") ? "" : ".";
                if (files.stream().filter(Grade::isNamedRight).count() > 1) {
                    reason += " Of several, graded " + name(file.getParent()) + "/" + name(file) + ".";
                }
            }
            return this;
        }

        String judge(Path file, Path scratch) throws IOException, InterruptedException {
            String source = read(file);
            if (source.isBlank()) {
                return "The file is empty.";
            }
            List<JavaFileObject> sources = new ArrayList<>(List.of(source("Guess.java", source)));
            String errors = compile(sources, scratch);
            if (errors.contains("cannot find symbol")) {
                files.stream().filter(other -> name(other).endsWith(".java") && !isNamedRight(other))
                        .forEach(other -> sources.add(source(sentName(other), read(other))));
                errors = compile(sources, scratch);
            }
            if (!errors.isEmpty()) {
                transcript.append(errors);
                String error = errors.lines().filter(line -> line.contains("error")).findFirst().orElse("");
                return (error.contains("is public") ? "Wrong class name: " : "Does not compile: ") + error.replace("/", "");
            }
            // A package line puts the class in a folder.
            Path compiled = files(scratch, 99).stream().filter(path -> name(path).equals("Guess.class")).findFirst().orElse(null);
            if (compiled == null) {
                return "Wrong class name: there is no class Guess.";
            }
            String main = scratch.relativize(compiled).toString().replaceAll("\\.class$", "").replaceAll("[/\\\\]", ".");
            String problem = null;
            for (Path input : cases) {
                String test = name(input).replaceAll("\\.in$", "");
                String result = run(main, input, read(input.resolveSibling(test + ".ans")), scratch);
                results.put(test, result);
                if (problem == null && !result.isEmpty()) {
                    problem = "Case " + test + ": " + result;
                }
                if (result.startsWith("Stopped")) {
                    break;
                }
            }
            if (problem != null) {
                return problem;
            }
            mark = hasOpeningComment(source) ? 100 : 75;
            return "All " + cases.size() + " cases pass" + (mark == 100 ? "." : ", but there is no opening comment block.");
        }

        /** What went wrong in one case, or nothing. */
        String run(String main, Path input, String answer, Path scratch) throws IOException, InterruptedException {
            Path out = scratch.resolve("stdout");
            Path err = scratch.resolve("stderr");
            String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
            Process process = new ProcessBuilder(java, "-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
                    "-XX:-UsePerfData", "-Duser.language=en", "-Duser.country=US", "-cp", ".", main)
                    .directory(scratch.toFile()).redirectInput(input.toFile())
                    .redirectOutput(out.toFile()).redirectError(err.toFile()).start();
            long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(MAX_SECONDS);
            String stopped = null;
            while (stopped == null && !process.waitFor(20, TimeUnit.MILLISECONDS)) {
                if (Files.size(out) + Files.size(err) > MAX_BYTES) {
                    stopped = "Stopped: endless output.";
                } else if (System.nanoTime() - deadline > 0) {
                    stopped = "Stopped after " + MAX_SECONDS + " seconds: an endless loop?";
                }
            }
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().waitFor();

            String output = read(out);
            String errors = read(err).replaceAll("(?s)^.*?(?=Exception in thread|Error: |\\z)", "");
            String shown = (output.length() > 3000 ? clip(output, 3000).replaceAll("(?<=\n).*\\z", "") : output)
                    + clip(errors, 1500);
            transcript.append("$ java Guess <<< \"" + read(input).strip().replace('\n', ' ') + "\"\n" + shown);
            transcript.append(shown.endsWith("\n") ? "" : "\n");
            if (stopped != null) {
                return stopped;
            }
            String difference = difference(answer, output);
            if (errors.isEmpty() || process.exitValue() == 0) {
                return difference;
            }
            String crash = "Crashed with " + clip(errors.lines().findFirst().get().replaceAll(".*\" ", ""), 100) + ". ";
            return (crash + difference).strip();
        }

        /** The rubric gives one mark, so one test carries it and the cases only pass or fail. */
        String json() {
            List<String> tests = new ArrayList<>(List.of(test("Mark", mark, 100, mark == 100, reason)));
            results.forEach((name, result) -> tests.add(test(name, 0, 0, result.isEmpty(), result)));
            return "{\"score\": " + mark + ", \"tests\": [\n" + String.join(",\n", tests) + "\n]}\n";
        }
    }

    static JavaFileObject source(String name, String text) {
        return new SimpleJavaFileObject(URI.create("string:///" + name.replaceAll("[^\\w.]", "_")), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
    }

    /** The compiler's errors, or nothing. */
    static String compile(List<JavaFileObject> sources, Path into) {
        StringWriter errors = new StringWriter();
        List<String> options = List.of("-proc:none", "-nowarn", "-cp", into.toString(), "-d", into.toString());
        boolean compiled = ToolProvider.getSystemJavaCompiler().getTask(errors, null, null, options, null, sources).call();
        return compiled ? "" : clip(errors.toString(), 3000) + "\n";
    }

    /** A comment with words in it, anywhere above the class, that is no commented-out or trailing remark. */
    static boolean hasOpeningComment(String source) {
        Matcher found = COMMENT_OR_CLASS.matcher(source);
        while (found.find() && !found.group().equals("class")) {
            boolean startsLine = found.start() == 0 || source.charAt(found.start() - 1) == '\n';
            if ((startsLine || found.group().startsWith("/*")) && found.group().matches("(?s).*\\p{L}.*(?<!;)")) {
                return true;
            }
        }
        return false;
    }

    /** Exact but for line endings and the last newline. */
    static String difference(String answer, String output) {
        List<String> expected = answer.lines().collect(toList());
        List<String> actual = output.lines().collect(toList());
        for (int line = 0; line < Math.max(expected.size(), actual.size()); line++) {
            String start = "Output line " + (line + 1) + " is ";
            if (line == expected.size()) {
                return start + "extra: " + quote(actual, line) + ".";
            } else if (line == actual.size()) {
                return start + "missing: " + quote(expected, line) + ".";
            } else if (!expected.get(line).equals(actual.get(line))) {
                return start + quote(actual, line) + " but should be " + quote(expected, line) + ".";
            }
        }
        return "";
    }

    static String quote(List<String> lines, int line) {
        return "'" + clip(lines.get(line), 100) + "'";
    }

    static String test(String name, int score, int most, boolean passed, String output) {
        String escaped = output.chars()
                .mapToObj(c -> c < ' ' || c > '~' || c == '"' || c == '\\' ? String.format("\\u%04x", c) : "" + (char) c)
                .collect(joining());
        return "{\"name\": \"" + name + "\", \"score\": " + score + ", \"max_score\": " + most + ", \"status\": \""
                + (passed ? "passed" : "failed") + "\", \"output\": \"" + escaped + "\", \"visibility\": \"visible\"}";
    }

    /** A spreadsheet would run a cell that starts like a formula, and round one that is a number. */
    static String cell(String text) {
        String safe = (text.matches("(?s)\\s*[-=+@].*|\\d[\\d.eE-]*") ? "'" : "") + text.replaceAll("\\p{Cntrl}", " ");
        return safe.matches("[\\w.-]+") ? safe : '"' + safe.replace("\"", "\"\"") + '"';
    }

    static String clip(String text, int length) {
        return text.codePoints().limit(length).mapToObj(Character::toString).collect(joining());
    }

    static String read(Path file) {
        try (InputStream bytes = Files.newInputStream(file)) {
            return new String(bytes.readNBytes(MAX_BYTES), UTF_8).replaceAll("^\ufeff", "").replace("\r\n", "\n");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static List<Path> files(Path path, int depth) {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        return entries(path).stream().filter(entry -> depth > 1 || !Files.isDirectory(entry))
                .flatMap(entry -> files(entry, depth - 1).stream()).collect(toList());
    }

    /** Links are passed over, since a submission's could point anywhere. */
    static List<Path> entries(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !LITTER.matcher(name(entry)).matches() && !Files.isSymbolicLink(entry))
                    .sorted().collect(toList());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static String name(Path path) {
        return String.valueOf(path.getFileName());
    }

    static void require(boolean condition, String otherwise) {
        if (!condition) {
            System.err.println(otherwise);
            System.exit(2);
        }
    }
}
