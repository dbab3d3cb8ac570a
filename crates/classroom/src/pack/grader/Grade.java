import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.tools.ToolProvider;

/**
 * Marks programs on the NAME.in and NAME.ans files beside this one. Needs JDK 11 or later.
 *
 * <p>This is not a sandbox: students' programs run with your rights.
 */
public class Grade {
    static final String USAGE = "Usage: java Grade.java [--only ID] SUBMISSIONS [ROSTER]";

    public static void main(String[] args) throws InterruptedException, ExecutionException {
        try {
            run(List.of(args));
        } catch (IllegalArgumentException refusal) {
            System.err.println(refusal.getMessage());
            System.exit(2);
        } catch (IOException failure) {
            System.err.println("A file could not be read or written: " + failure.getMessage());
            System.exit(2);
        }
    }

    static void run(List<String> args) throws IOException, InterruptedException, ExecutionException {
        boolean isGradescope = args.size() == 3 && args.get(0).equals("--gradescope");
        String only = args.size() > 2 && args.get(0).equals("--only") ? args.get(1) : null;
        List<String> paths = args.subList(isGradescope ? 1 : only != null ? 2 : 0, args.size());
        require(paths.size() == 1 || paths.size() == 2, USAGE);
        require(ToolProvider.getSystemJavaCompiler() != null, "Grade.java needs a JDK, not only a Java runtime.");
        Path submissions = Path.of(paths.get(0)).toAbsolutePath().normalize();
        require(Files.exists(submissions), "There is no " + submissions + ".");
        Path self = Path.of(System.getProperty("jdk.launcher.sourcefile", "Grade.java")).toAbsolutePath().normalize();
        Assignment assignment = new Assignment(self.getParent());
        Layouts layouts = new Layouts(assignment.support.resolve("layouts.tsv"));

        System.err.println("This is not a sandbox: students' programs run with your rights.");
        try (Marker marker = new Marker(assignment)) {
            if (isGradescope) {
                Marker.Result result = marker.mark(layouts.readOne(submissions, assignment.mainClass));
                Files.writeString(Path.of(paths.get(1)), Reports.gradescope(result));
                return;
            }
            Path roster = paths.size() == 2 ? Path.of(paths.get(1)).toAbsolutePath().normalize() : null;
            Set<Path> own = assignment.ownFiles(self, roster);
            List<Student> students = new ArrayList<>(layouts.read(submissions, roster, assignment.mainClass, own, System.err::println));
            require(!students.isEmpty(), "There are no submissions in " + submissions + ".");
            if (only != null) {
                students.removeIf(student -> !student.id.equalsIgnoreCase(only) && !student.username.equalsIgnoreCase(only));
                require(!students.isEmpty(), "Nobody in " + submissions + " has the id or username " + only + ".");
                students.forEach(student -> Reports.print(student, marker.mark(student)));
            } else {
                markClass(students, marker);
            }
        }
    }

    /** Rows are written in order as they are ready, so a run that is stopped leaves its marks. */
    static void markClass(List<Student> students, Marker marker) throws IOException, InterruptedException, ExecutionException {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try (Reports reports = new Reports(students)) {
            List<Future<Marker.Result>> results = new ArrayList<>();
            students.forEach(student -> results.add(pool.submit(() -> marker.mark(student))));
            for (int index = 0; index < students.size(); index++) {
                Marker.Result result = results.set(index, null).get();
                reports.add(students.get(index), result);
                System.err.print("[" + (index + 1) + "/" + students.size() + "] ");
                Reports.print(students.get(index), result);
            }
        } finally {
            pool.shutdownNow();
        }
        System.err.println("Wrote marks.csv and outputs/. Formatting and documentation are for you to judge.");
    }

    static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
