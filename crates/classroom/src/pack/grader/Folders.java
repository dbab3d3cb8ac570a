import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The download as a tree, and what each folder looks like from inside. */
final class Folders {
    /** Deeper folders tell nothing about whose a file is. */
    private static final int MAX_DEPTH = 24;
    private static final int MAX_HELPERS = 20;
    private static final String JOINS = "_- ";

    final Words words;
    final String mainClass;
    /** The roster's names, folded. */
    private final Set<String> enrolled;

    enum Look {
        STUDENT,
        /** Several students, or one with several projects. */
        EITHER,
        /** Named like a section. */
        SECTION,
        /** Holds what a course site or the roster names. */
        CLASS,
    }

    static final class Node {
        final String name;
        /** Null for a folder. */
        final Sent file;
        final List<Node> children = new ArrayList<>();
        Words.Label label;
        boolean hasCode;
        Look look = Look.STUDENT;
        /** The children that hold code, and whose names could be people's. */
        List<String> people = List.of();
        /** How many students a course site names inside it. */
        long labelled;

        Node(String name, Sent file) {
            this.name = name;
            this.file = file;
            hasCode = file != null && file.isCode();
        }

        boolean isFolder() {
            return file == null;
        }

        boolean isSource() {
            return file != null && Sent.isJava(name);
        }

        /** Its name, without .zip or another extension. */
        String title() {
            boolean hasExtension = name.contains(".") && (!isFolder() || Sent.isZip(name));
            return hasExtension ? name.substring(0, name.lastIndexOf('.')).replaceFirst("\\.tar\\z", "") : name;
        }

        /** True if the Java files that lie in it are separate programs, and not one with its helpers. */
        boolean hasPrograms() {
            List<Node> sources = children.stream().filter(Node::isSource).collect(toList());
            List<Node> runnable = sources.stream().filter(source -> source.file.isRunnable()).collect(toList());
            if (runnable.size() != 1 || sources.size() > MAX_HELPERS) {
                return sources.size() > 1;
            }
            Node main = runnable.get(0);
            return sources.stream().map(Node::title)
                    .anyMatch(other -> !other.equals(main.title()) && !main.file.text.contains(other));
        }
    }

    Folders(Words words, String mainClass, Set<String> enrolled) {
        this.words = words;
        this.mainClass = mainClass;
        this.enrolled = enrolled;
    }

    Node tree(Finder found) {
        Map<String, Sent> paths = new LinkedHashMap<>();
        found.files.forEach(file -> paths.put(file.path, file));
        found.folders.forEach(folder -> paths.put(folder, null));
        return folder("", paths, 0);
    }

    private Node folder(String name, Map<String, Sent> paths, int depth) {
        Node node = new Node(name, null);
        Map<String, Map<String, Sent>> folders = new TreeMap<>();
        paths.forEach((path, file) -> {
            int slash = depth < MAX_DEPTH ? path.indexOf('/') : -1;
            if (slash >= 0) {
                folders.computeIfAbsent(path.substring(0, slash), any -> new LinkedHashMap<>())
                        .put(path.substring(slash + 1), file);
            } else if (file != null) {
                node.children.add(new Node(path, file));
            }
        });
        folders.forEach((inner, rest) -> node.children.add(folder(inner, rest, depth + 1)));
        node.hasCode = node.children.stream().anyMatch(child -> child.hasCode);
        labelChildren(node);
        node.people = node.children.stream().filter(this::isWhole).map(child -> loose(child)[0])
                .filter(person -> !isProject(person)).distinct().sorted().collect(toList());
        node.look = look(node);
        return node;
    }

    /** A student's own files may have numbers in their names too, so a doubtful label needs support. */
    private void labelChildren(Node node) {
        List<Node> doubtful = new ArrayList<>();
        for (Node child : node.children) {
            Words.Label label = words.label(child.name);
            if (label != null && label.trust.equals("sure")) {
                child.label = label;
            } else if (label != null && child.labelled < 2) {
                child.label = label;
                doubtful.add(child);
            }
        }
        boolean isAlone = countStudents(doubtful) == 1;
        boolean isOwn = doubtful.stream()
                .anyMatch(child -> child.look != Look.STUDENT || words.is("termly", child.name));
        boolean isSupported = doubtful.stream().anyMatch(child -> child.hasCode || Sent.isZip(child.name))
                && !(isAlone && (hasMain(node) || isEnrolled(node.title()) || isOwn));
        if (!isSupported) {
            doubtful.forEach(child -> child.label = null);
        } else if (isAlone && !isGroup(node.title())) {
            // Two students may each have put such a name in their own folders.
            doubtful.forEach(child -> child.label.trust = "maybe");
        }
        node.labelled = countStudents(node.children)
                + node.children.stream().filter(child -> child.label == null).mapToLong(child -> child.labelled).sum();
    }

    private static long countStudents(List<Node> nodes) {
        return nodes.stream().map(node -> node.label).filter(Objects::nonNull)
                .map(label -> List.of(label.id, label.name)).distinct().count();
    }

    private Look look(Node node) {
        long known = node.children.stream().filter(child -> child.isFolder() || child.hasCode)
                .map(child -> loose(child)[0])
                .filter(name -> isEnrolled(name) && !isProject(name)).distinct().count();
        Look inside = node.children.stream().map(child -> child.look).max(Comparator.naturalOrder())
                .orElse(Look.STUDENT);
        if (node.labelled > 0 || known > 1) {
            return Look.CLASS;
        } else if (isEnrolled(node.title()) || words.is("source", node.name)) {
            return Look.STUDENT;
        } else if (known > 0 || inside == Look.CLASS) {
            return Look.CLASS;
        } else if (isGroup(node.title()) && (!node.people.isEmpty() || !hasMain(node) && node.hasPrograms())) {
            return Look.SECTION;
        }
        return node.people.size() > 1 || inside != Look.STUDENT ? Look.EITHER : Look.STUDENT;
    }

    /** True if it could be all of a student's work. */
    private boolean isWhole(Node node) {
        String sent = loose(node)[1];
        return node.hasCode && (!node.isSource() || !sent.equals(node.name) && isMain(sent));
    }

    /** Whose a file or folder is if it lies among students, and what they called it: amy and Guess.java, for amy_Guess.java. */
    String[] loose(Node node) {
        String[] whole = {node.title(), node.name};
        if (!node.isSource()) {
            return whole;
        }
        String original = words.original(node.name);
        String stem = original.substring(0, original.length() - ".java".length());
        List<String[]> readings = new ArrayList<>();
        int join = JOINS.chars().map(stem::lastIndexOf).max().orElse(-1);
        String last = stem.substring(join + 1);
        if (join >= 0 && !last.isEmpty()
                && (last.equalsIgnoreCase(mainClass) || node.file.text.contains("class " + last))) {
            readings.add(new String[] {stem.substring(0, join), node.name.substring(join + 1)});
        }
        int at = mainClass.isEmpty() ? -1 : stem.indexOf(mainClass);
        if (at == 0 && stem.startsWith(mainClass + " - ")) {
            readings.add(new String[] {stem.substring(mainClass.length()), mainClass + ".java"});
        } else if (at > 0) {
            readings.add(new String[] {stem.substring(0, at), stem.charAt(at - 1) == '_'
                    ? node.name.substring(at) : node.name});
        }
        readings.forEach(reading -> reading[0] = Words.trim(reading[0], JOINS));
        return readings.stream().filter(reading -> !reading[0].isEmpty()).findFirst().orElse(whole);
    }

    private boolean isMain(String name) {
        return words.original(name).equalsIgnoreCase(mainClass + ".java");
    }

    boolean hasMain(Node node) {
        return node.children.stream().anyMatch(child -> child.isSource() && isMain(child.name));
    }

    boolean isEnrolled(String name) {
        return !enrolled.isEmpty() && enrolled.contains(Words.folded(name));
    }

    boolean isGroup(String name) {
        return words.is("group", Words.letters(name));
    }

    /** True for a name such as src, lab2_old or Guess (copy). */
    boolean isProject(String name) {
        String main = Words.letters(mainClass);
        return words.is("project", main.isEmpty() ? Words.letters(name) : Words.letters(name).replace(main, "main"));
    }

    static Stream<Node> withCode(Node folder) {
        return folder.children.stream().filter(child -> child.isFolder() && child.hasCode);
    }
}
