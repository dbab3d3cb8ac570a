import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/** Reads each numbered folder's download as the grader does, and writes the class beside it. */
final class Classes {
    public static void main(String[] args) throws IOException {
        Layouts layouts = new Layouts(Path.of(args[0]));
        for (int index = 0; Files.exists(Path.of("" + index)); index++) {
            Path folder = Path.of("" + index);
            Path roster = Files.exists(folder.resolve("roster")) ? folder.resolve("roster") : null;
            String[] job = Files.readString(folder.resolve("job")).split("\n", -1);
            StringBuilder text = new StringBuilder();
            try {
                layouts.read(folder.resolve(job[0]), roster, job[1], Set.of(), note -> text.append("note\t" + note + "\n"))
                        .forEach(student -> text.append(row(student)));
            } catch (IllegalArgumentException refusal) {
                text.setLength(0);
                text.append("refused\t" + refusal.getMessage() + "\n");
            }
            Files.writeString(folder.resolve("result"), text);
        }
    }

    private static String row(Student student) {
        String work = student.isMissing() ? "missing\t"
                : student.unreadable != null ? "unmarked\t" + student.unreadable
                : student.sources.isEmpty() ? "nojava\t" + String.join("|", student.otherNames)
                : student.sources.entrySet().stream().map(Object::toString).collect(joining("|", "marked\t", ""));
        return String.join("\t", "student", student.username, student.id, student.name, work.replace("\n", "\\n"), student.note) + "\n";
    }
}
