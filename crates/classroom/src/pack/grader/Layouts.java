import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Puts a class together from its files and its roster, by the same rules as Sameseed's page.
 * A refusal is an IllegalArgumentException, whose message is for the teacher.
 */
final class Layouts {
    private static final int MAX_STUDENTS = 20_000;

    private final Words words;

    Layouts(Path table) {
        words = new Words(table);
    }

    /** The students, sorted by username. The roster may be null. */
    List<Student> read(Path download, Path rosterFile, String mainClass, Set<Path> ownFiles, Consumer<String> notes) {
        Roster roster = rosterFile == null ? null : new Roster(rosterFile, words);
        Set<Path> passedOver = ownFiles.stream().map(Layouts::real).collect(toSet());
        if (rosterFile != null) {
            passedOver.add(real(rosterFile));
        }
        Finder found = find(download, passedOver);
        requireWork(found.files);
        Folders clues = new Folders(words, mainClass, roster == null ? Set.of() : roster.spellings());
        List<Owners.Owner> owners = new ArrayList<>(new Owners(clues.tree(found), clues, notes).byKey.values());
        Table.refuseIf(owners.size() > MAX_STUDENTS, "That is more than 20,000 students. Mark the class in parts.");

        // Each student has a longer username, for when another has the same.
        Map<Student, String> rows = new LinkedHashMap<>();
        Projects projects = new Projects(words, mainClass);
        for (Owners.Owner owner : owners) {
            Student student = projects.choose(owner.files);
            student.id = owner.id;
            student.name = owner.name;
            student.username = owner.name;
            rows.put(student, owner.id.isEmpty() || owner.id.equals(owner.name)
                    ? owner.place + owner.name : owner.name + "_" + owner.id);
        }
        List<String> strays = found.files.stream().filter(file -> !file.isOwned).map(file -> Sent.fileName(file.path))
                .filter(name -> !words.is("index", name)).collect(toList());
        if (!strays.isEmpty()) {
            notes.accept("Nothing shows whose these files are, so they were not marked: " + Words.someOf(strays) + ".");
        }
        if (roster != null) {
            addAbsent(rows, roster, enrol(new ArrayList<>(rows.keySet()), owners, roster, strays), notes);
        }
        return nameApart(rows, notes);
    }

    /** A folder, zip or file that is all one student's. */
    Student readOne(Path work, String mainClass) {
        Folders clues = new Folders(words, mainClass, Set.of());
        Folders.Node top = clues.tree(find(work, Set.of())).children.stream().findFirst()
                .orElse(new Folders.Node("", null));
        Owners.Owner owner = new Owners.Owner();
        for (Folders.Node node : top.isFolder() ? top.children : List.of(top)) {
            Words.Label label = words.label(node.name);
            boolean isRenamed = label != null && !label.sent.isEmpty();
            owner.hold(node, isRenamed ? label.sent : node.name, isRenamed ? label.attempt : new long[] {0, 0});
        }
        Student student = new Projects(words, mainClass).choose(owner.files);
        student.username = top.title();
        student.id = student.username;
        student.name = student.username;
        return student;
    }

    private Finder find(Path path, Set<Path> passedOver) {
        Table.refuseIf(!Files.exists(path), "There is no folder or file " + path + ".");
        return new Finder(words, real(path), passedOver);
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.toAbsolutePath().normalize();
        }
    }

    private void requireWork(List<Sent> files) {
        Table.refuseIf(files.stream().noneMatch(Sent::isCode),
                "There are no .java files in that. Give the course site's download, or a folder of students' work.");
        String name = Sent.fileName(files.get(0).path);
        Table.refuseIf(files.size() == 1 && files.get(0).unreadable != null && words.label(name) == null,
                name + " " + files.get(0).unreadable + ". Download it again, or unpack it and give its folder.");
    }

    /** Gives the students the roster's names. */
    private static Enrolment enrol(List<Student> students, List<Owners.Owner> owners, Roster roster,
            List<String> strays) {
        Enrolment enrolment = new Enrolment(owners, roster);
        Table.refuseIf(Arrays.stream(enrolment.pairs).allMatch(entry -> entry < 0),
                "Nobody on the roster (" + Words.someOf(roster.entries.stream().map(Roster.Entry::title)
                        .collect(toList()))
                + ") can be matched with the files ("
                + Words.someOf(owners.stream().map(owner -> owner.name).collect(toList()))
                + "). Save the course site's own gradebook or grading worksheet as CSV UTF-8 and give that, or leave the roster out.");
        for (int index = 0; index < students.size(); index++) {
            Student student = students.get(index);
            if (enrolment.pairs[index] < 0) {
                student.note = (student.note + " Not on the roster.").strip();
                enrolment.addUnclaimed(owners.get(index));
                continue;
            }
            Roster.Entry entry = roster.entries.get(enrolment.pairs[index]);
            if (enrolment.isWhole(entry.username) && !Words.isNumber(entry.username)) {
                student.username = entry.username;
            }
            if (enrolment.isWhole(entry.name)) {
                student.name = entry.name;
            }
            if (!entry.id.isEmpty() && (student.id.isEmpty() || !roster.site.isEmpty())) {
                student.id = entry.id;
            }
        }
        strays.forEach(enrolment::addUnclaimed);
        return enrolment;
    }

    private static void addAbsent(Map<Student, String> rows, Roster roster, Enrolment enrolment,
            Consumer<String> notes) {
        List<String> unread = new ArrayList<>();
        List<String> absent = new ArrayList<>();
        for (int index = 0; index < roster.entries.size(); index++) {
            Roster.Entry entry = roster.entries.get(index);
            if (!enrolment.isTaken[index] && entry.isDoubtful) {
                unread.add('"' + entry.title() + '"');
            } else if (!enrolment.isTaken[index]) {
                Student student = new Student();
                student.id = entry.id;
                student.username = entry.title();
                student.name = entry.name.isEmpty() ? entry.title() : entry.name;
                String like = enrolment.unclaimedLike(entry);
                if (like != null) {
                    student.unreadable = "No file is surely theirs, but see " + like
                            + ", which matches no one row of the roster.";
                } else {
                    absent.add(entry.title());
                }
                rows.put(student, entry.title() + (entry.id.isEmpty() ? "" : "_" + entry.id));
            }
        }
        if (!unread.isEmpty()) {
            notes.accept("These rows of the roster do not look like students, and got no mark: " + Words.someOf(unread)
                    + ".");
        }
        if (!enrolment.unlisted.isEmpty() && !absent.isEmpty()) {
            notes.accept("Some work matches no row of the roster: " + Words.someOf(enrolment.unlisted)
                    + ". Check that none of it is by those who got 0 for sending nothing: " + Words.someOf(absent) + ".");
        }
    }

    /** Makes usernames unique, whatever their case, and sorts by them. */
    private static List<Student> nameApart(Map<Student, String> rows, Consumer<String> notes) {
        Map<String, Integer> counts = new HashMap<>();
        rows.keySet().forEach(student -> counts.merge(Words.lower(student.username), 1, Integer::sum));
        Map<String, Integer> taken = new HashMap<>(counts);
        taken.values().removeIf(count -> count > 1);
        List<String> namesakes = new ArrayList<>();
        rows.forEach((student, longer) -> {
            if (counts.get(Words.lower(student.username)) > 1) {
                student.username = longer;
                for (int count; (count = taken.merge(Words.lower(student.username), 1, Integer::sum)) > 1; ) {
                    student.username += "_" + count;
                }
                namesakes.add(student.username);
            }
            student.id = student.id.isEmpty() ? student.username : student.id;
        });
        if (!namesakes.isEmpty()) {
            notes.accept("These share a name, and were read as different students: " + Words.someOf(namesakes) + ".");
        }
        return rows.keySet().stream().sorted(Comparator.comparing(student -> Words.lower(student.username)))
                .collect(toList());
    }
}
