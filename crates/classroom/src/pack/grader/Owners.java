import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Shares the tree out among students. */
final class Owners {
    /** Five or more folders with people's names are a class, not one student's projects. */
    private static final int CROWD = 5;
    private static final long[] UNDATED = {0, 0};

    final Map<String, Owner> byKey = new TreeMap<>();
    private final Folders clues;
    private final Consumer<String> notes;

    /** Somebody who sent files, as far as their paths tell. */
    static final class Owner {
        /** Empty, like the id, for one who is known only by the name of a folder or file. */
        String site = "";
        String id = "";
        String name;
        /** The folders between the class's and theirs, each with a slash. */
        String place;
        /** What else a roster might call them. */
        final List<String> aliases = new ArrayList<>();
        final List<Held> files = new ArrayList<>();

        void hold(Folders.Node node, String path, long[] attempt) {
            if (!node.isFolder()) {
                node.file.isOwned = true;
                files.add(new Held(node.file, path, attempt));
            }
            node.children.forEach(child -> hold(child, path + (path.isEmpty() ? "" : "/") + child.name, attempt));
        }
    }

    static final class Held {
        final Sent file;
        /** Within what the student sent. */
        final String path;
        final long[] attempt;

        Held(Sent file, String path, long[] attempt) {
            this.file = file;
            this.path = path;
            this.attempt = attempt;
        }
    }

    Owners(Folders.Node root, Folders clues, Consumer<String> notes) {
        this.clues = clues;
        this.notes = notes;
        List<String> wrappers = new ArrayList<>();
        Folders.Node top = root;
        for (Folders.Node inner; (inner = onlyFolder(top, wrappers.size())) != null; top = inner) {
            wrappers.add(inner.title());
        }
        if (isClass(top, wrappers)) {
            share(top, "");
            noteCopies();
            return;
        }
        String name = Stream.of(
                        wrappers.stream().filter(clues::isEnrolled),
                        wrappers.stream().skip(1).filter(folder -> !clues.isProject(folder) && !clues.isGroup(folder)),
                        wrappers.stream(),
                        top.children.stream().filter(child -> child.hasCode).map(Folders.Node::title))
                .flatMap(names -> names).findFirst().orElse("");
        notes.accept("All of this was read as the work of one student, " + name + ".");
        named("", name).hold(top, "", UNDATED);
    }

    /** A browser numbers a second download of one student's zip, and a namesake's, alike. */
    private void noteCopies() {
        for (Owner owner : byKey.values()) {
            String first = owner.place + owner.name.replaceFirst(" *\\(\\d+\\)\\z", "");
            if (clues.words.is("numbered", owner.name) && byKey.containsKey("folder:" + first)) {
                notes.accept(owner.place + owner.name + " and " + first
                        + " were read as two students. If they are one, remove the earlier.");
            }
        }
    }

    /** The folder that a wrapper wraps, or null. */
    private Folders.Node onlyFolder(Folders.Node wrapper, int depth) {
        List<Folders.Node> inside = wrapper.children.stream()
                .filter(child -> child.isFolder() || child.hasCode || child.label != null).collect(toList());
        Folders.Node only = inside.size() == 1 ? inside.get(0) : null;
        return only != null && only.isFolder() && only.label == null
                && (depth == 0 || !clues.words.is("source", only.name)) ? only : null;
    }

    /** Whether what is inside the wrappers is a class, and not one student's work. */
    private boolean isClass(Folders.Node top, List<String> wrappers) {
        if (top.look == Folders.Look.CLASS || wrappers.stream().anyMatch(clues::isEnrolled)) {
            return top.look == Folders.Look.CLASS;
        }
        int depth = wrappers.size();
        boolean isProject = Folders.withCode(top).anyMatch(child -> clues.words.is("source", child.name));
        return top.look != Folders.Look.STUDENT
                || !top.people.isEmpty() && (depth <= 1 || !clues.hasMain(top))
                || top.hasPrograms() && (depth == 0 || !clues.hasMain(top))
                || depth <= 1 && Folders.withCode(top).count() > 1 && !isProject;
    }

    /** Takes each thing in a folder of students as a student's, or as another such folder. */
    private void share(Folders.Node folder, String place) {
        int title = sharedTitle(folder);
        Neighbours neighbours = new Neighbours(folder);
        List<Folders.Node> others = new ArrayList<>();
        for (Folders.Node child : folder.children) {
            if (child.label != null) {
                String sent = child.label.sent.isEmpty() && !child.isFolder() ? child.name : child.label.sent;
                labelled(place, child.label, title).hold(child, sent, child.label.attempt);
            } else if (!child.isFolder() && child.hasCode) {
                String[] loose = clues.loose(child);
                boolean isFolders = loose[0].equals(clues.mainClass) && !folder.name.isEmpty();
                named(place, isFolders ? folder.title() : loose[0]).hold(child, loose[1], UNDATED);
            } else if (!child.isFolder()) {
                others.add(child);
            } else if (isSection(child, place, neighbours)) {
                share(child, place + child.title() + "/");
            } else {
                named(place, child.title()).hold(child, "", UNDATED);
            }
        }
        for (Folders.Node file : others) {
            Stream.of(file.title(), file.title().replaceFirst("_[^_]*\\z", ""))
                    .filter(name -> byKey.containsKey("folder:" + place + name) || clues.isEnrolled(name))
                    .findFirst().ifPresent(name -> named(place, name).hold(file, file.name, UNDATED));
        }
    }

    private boolean isSection(Folders.Node folder, String place, Neighbours neighbours) {
        if (folder.look == Folders.Look.CLASS) {
            return true;
        } else if (folder.look == Folders.Look.STUDENT && neighbours.students > neighbours.others) {
            return false;
        }
        boolean isSection = folder.look == Folders.Look.SECTION
                || folder.look == Folders.Look.EITHER && !neighbours.suggestStudent(folder);
        String inside = Words.someOf(folder.people);
        if (!folder.people.isEmpty()) {
            notes.accept(place + folder.title() + (isSection
                    ? " was read as a section, with the students " + inside + ". If it is one student, give a roster."
                    : " was read as one student, whose work is in " + inside + ". If it is a section, give a roster."));
        }
        return isSection;
    }

    private Owner named(String place, String name) {
        return byKey.computeIfAbsent("folder:" + place + name, key -> {
            Owner owner = new Owner();
            owner.name = name;
            owner.place = place;
            owner.aliases.add(Words.split(name).stream().filter(word -> !clues.isProject(word)).collect(joining()));
            return owner;
        });
    }

    private Owner labelled(String place, Words.Label label, int title) {
        String scope = label.trust.equals("maybe") ? place : "";
        return byKey.computeIfAbsent(label.site + ":" + scope + label.id + ":" + Words.lower(label.name), key -> {
            Owner owner = new Owner();
            owner.site = label.site;
            owner.id = label.id.substring(label.isTitled ? title : 0);
            owner.name = label.isTitled ? owner.id : label.name;
            owner.place = place;
            // What seemed the title's end may be how every username starts.
            for (int at = 0; label.isTitled && at < title; at++) {
                if (label.id.charAt(at) == '_') {
                    owner.aliases.add(Words.folded(label.id.substring(at)));
                }
            }
            return owner;
        });
    }

    /** The length of the assignment's title, which is how all of a folder's titled ids start. */
    private static int sharedTitle(Folders.Node folder) {
        return folder.children.stream().filter(child -> child.label != null && child.label.isTitled)
                .map(child -> child.label.id.replaceFirst("_+\\z", "")).reduce(Owners::sharedStart).orElse("")
                .lastIndexOf('_') + 1;
    }

    private static String sharedStart(String one, String other) {
        int length = 0;
        while (length < Math.min(one.length(), other.length()) && one.charAt(length) == other.charAt(length)) {
            length++;
        }
        return one.substring(0, length);
    }

    /** The most people that any one folder inside seems to hold. */
    private static int crowd(Folders.Node folder) {
        return folder.children.stream().filter(child -> child.look != Folders.Look.STUDENT).mapToInt(Owners::crowd)
                .reduce(folder.people.size(), Math::max);
    }

    /** The folders beside one that can be read in two ways. */
    private final class Neighbours {
        int students;
        int others;
        boolean hasPlainStudent;
        /** The names of folders inside those that are surely students'. */
        final Set<String> projects = new HashSet<>();
        final Map<String, Integer> repeats = new HashMap<>();

        Neighbours(Folders.Node parent) {
            for (Folders.Node folder : Folders.withCode(parent).collect(toList())) {
                if (folder.look == Folders.Look.STUDENT || folder.label != null) {
                    students++;
                    hasPlainStudent |= clues.hasMain(folder);
                    projects.addAll(folder.people);
                } else {
                    others++;
                }
                folder.people.forEach(name -> repeats.merge(name, 1, Integer::sum));
            }
        }

        boolean suggestStudent(Folders.Node folder) {
            boolean isCommon = folder.people.stream().filter(name -> repeats.get(name) > 2)
                    .count() * 2 > folder.people.size();
            boolean isLikeOthers = folder.people.stream().anyMatch(projects::contains)
                    || students + (hasPlainStudent ? 1 : 0) > others;
            return isCommon || isLikeOthers && crowd(folder) < CROWD;
        }
    }
}
