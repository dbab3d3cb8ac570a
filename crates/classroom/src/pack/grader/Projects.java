import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Which of a student's files are marked. */
final class Projects {
    private static final int MAX_SOURCES = 200;
    private static final Comparator<Candidate> LATEST_FIRST = (one, other) -> Arrays.compare(other.held.attempt,
            one.held.attempt);
    /** The latest, not set aside, nearest the top, and v2 before v1. */
    private static final Comparator<Candidate> BEST_FIRST = Comparator.comparing((Candidate source) -> source.fit)
            .reversed()
            .thenComparing(LATEST_FIRST).thenComparing(source -> source.isAside).thenComparing(source -> source.depth)
            .thenComparing(source -> -source.copy).thenComparing(source -> -source.version)
            .thenComparing(source -> source.held.file.path);

    private final Words words;
    private final String mainClass;

    /** How likely a file is to be the program. */
    private enum Fit { HELPER, RUNNABLE, NAMED_ALIKE, WRONG_CASE, NAMED }

    private final class Candidate {
        final Owners.Held held;
        /** With its last slash. */
        final String folder;
        final String name;
        final long copy;
        final long version;
        final long depth;
        final boolean isAside;
        final Fit fit;

        Candidate(Owners.Held held) {
            this.held = held;
            folder = held.path.substring(0, held.path.lastIndexOf('/') + 1);
            name = words.original(Sent.fileName(held.path));
            copy = words.copyNumber(Sent.fileName(held.path));
            version = Words.number(folder.replaceAll("\\D", ""));
            depth = folder.chars().filter(c -> c == '/').count();
            isAside = isAside(folder);
            if (name.equalsIgnoreCase(mainClass + ".java")) {
                fit = name.equals(mainClass + ".java") ? Fit.NAMED : Fit.WRONG_CASE;
            } else if (!held.file.isRunnable() && held.file.unreadable == null) {
                fit = Fit.HELPER;
            } else {
                fit = !mainClass.isEmpty() && Words.lower(held.path).contains(Words.lower(mainClass))
                        ? Fit.NAMED_ALIKE : Fit.RUNNABLE;
            }
        }

        boolean fits(Fit least) {
            return fit.compareTo(least) >= 0;
        }

        /** The folder that holds its project: src, or where its package starts. */
        String root() {
            int at = ("/" + folder).lastIndexOf("/src/");
            if (at >= 0) {
                return folder.substring(0, at + "src/".length());
            }
            String folders = held.file.text.lines().map(String::strip)
                    .filter(line -> line.startsWith("package ") && line.contains(";"))
                    .map(line -> line.substring("package ".length(), line.indexOf(';')).strip().replace('.', '/') + "/")
                    .findFirst().orElse("");
            return ("/" + folder).endsWith("/" + folders)
                    ? folder.substring(0, folder.length() - folders.length()) : folder;
        }

        /** Its path from the student's own folder or label on. */
        String lastParts() {
            List<String> parts = List.of(held.file.path.split("/"));
            long count = depth + (held.file.path.endsWith("/" + held.path) ? 2 : 1);
            return String.join("/", parts.subList((int) Math.max(0, parts.size() - count), parts.size()));
        }
    }

    Projects(Words words, String mainClass) {
        this.words = words;
        this.mainClass = mainClass;
    }

    private boolean isAside(String folder) {
        return Stream.of(folder.split("/")).anyMatch(name -> words.is("aside", name));
    }

    private static String cause(Owners.Held held) {
        return held.path + " " + held.file.unreadable + ".";
    }

    Student choose(List<Owners.Held> files) {
        Student student = new Student();
        List<Candidate> sources = files.stream().filter(held -> Sent.isJava(held.file.path)).map(Candidate::new)
                .sorted(BEST_FIRST).collect(toList());
        Candidate main = sources.isEmpty() ? null : sources.get(0);

        // An archive that cannot be opened may hold the program, or a later one.
        Owners.Held closed = files.stream().filter(held -> !Sent.isJava(held.file.path) && held.file.unreadable != null)
                .max(Comparator.comparing((Owners.Held held) -> held.attempt, Arrays::compare)
                .thenComparing(Projects::cause)).orElse(null);
        Fit enough = mainClass.isEmpty() ? Fit.RUNNABLE : Fit.WRONG_CASE;
        if (closed != null && (main == null || !main.fits(enough)
                || Arrays.compare(main.held.attempt, closed.attempt) < 0)) {
            student.unreadable = cause(closed);
            return student;
        } else if (main == null) {
            files.forEach(held -> student.otherNames.add(Sent.fileName(held.path)));
            return student;
        }

        List<Candidate> project = project(main, sources);
        student.unreadable = project.stream().map(source -> source.held).filter(held -> held.file.unreadable != null)
                .map(Projects::cause)
                .findFirst().orElse(project.size() > MAX_SOURCES
                ? "The project has more than " + MAX_SOURCES + " Java files." : null);
        if (student.unreadable == null) {
            project.forEach(source -> student.sources.put(source.name, source.held.file.text));
            boolean hasRival = sources.stream().skip(1)
                    .anyMatch(other -> other.fits(main.fit) || other.fits(Fit.WRONG_CASE)
                    || other.fits(Fit.RUNNABLE) && Arrays.compare(other.held.attempt, main.held.attempt) > 0);
            student.note = ((hasRival ? "Of several, marked " + main.lastParts() + ". " : "")
                    + (closed == null ? "" : cause(closed))).strip();
        }
        return student;
    }

    /** The main file, then the best file of each other name around it. */
    private List<Candidate> project(Candidate main, List<Candidate> sources) {
        String root = main.root();
        Set<String> rivals = sources.stream()
                .filter(other -> other.name.equals(main.name) && !main.folder.startsWith(other.folder))
                .map(other -> other.folder).collect(toSet());
        List<Candidate> around = sources.stream().filter(other -> other.folder.startsWith(root))
                .sorted(Comparator.comparing((Candidate other) -> !other.folder.equals(main.folder))
                .thenComparing(LATEST_FIRST)).collect(toList());
        Map<String, Candidate> byName = new TreeMap<>();
        for (Candidate other : around) {
            boolean isApart = !other.folder.equals(main.folder)
                    && (isAside(other.folder.substring(root.length())) || rivals.contains(other.folder));
            // Helpers may be sent one at a time, but a later zip or program replaces an earlier one.
            boolean isCurrent = Arrays.equals(other.held.attempt, main.held.attempt)
                    || other.folder.isEmpty()
                    && (other.fit == Fit.HELPER || other.held.attempt[0] == main.held.attempt[0]);
            if (!isApart && isCurrent && !other.name.equalsIgnoreCase(main.name)
                    && !other.name.equals("module-info.java")) {
                byName.putIfAbsent(other.name, other);
            }
        }
        List<Candidate> project = new ArrayList<>(List.of(main));
        project.addAll(byName.values());
        return project;
    }
}
