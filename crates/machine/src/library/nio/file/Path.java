package java.nio.file;

import java.io.Disk;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** UnixPath is the only class that implements this, so the operations are written here. */
public sealed interface Path extends Comparable<Path>, Iterable<Path> permits UnixPath {
    static Path of(String first, String... more) {
        String text = first;
        for (String part : more) text = text.isEmpty() ? part : part.isEmpty() ? text : text + "/" + part;
        return new UnixPath(text);
    }

    // Private, so that a call is reported as not supported.
    private static Path of(URI address) { return null; }

    private List<String> names() {
        String text = toString();
        return text.equals("/") ? List.<String>of() : Arrays.asList(text.substring(isAbsolute() ? 1 : 0).split("/"));
    }

    default boolean isAbsolute() { return toString().startsWith("/"); }
    default File toFile() { return new File(toString()); }
    default Path toAbsolutePath() { return of(Disk.absolute(toString())); }
    default Path getRoot() { return isAbsolute() ? of("/") : null; }
    default Path getFileName() { return getNameCount() == 0 ? null : getName(getNameCount() - 1); }
    default Path getParent() { return toFile().getParent() == null ? null : of(toFile().getParent()); }
    default int getNameCount() { return names().size(); }
    default Path getName(int index) { return subpath(index, index + 1); }
    default Iterator<Path> iterator() { return names().stream().<Path>map(name -> of(name)).toList().iterator(); }
    default Path resolve(String other) { return resolve(of(other)); }
    default Path resolve(Path other) { return other.isAbsolute() ? other : of(toString(), other.toString()); }
    default Path resolveSibling(String other) { return resolveSibling(of(other)); }
    default Path resolveSibling(Path other) { return getParent() == null ? other : getParent().resolve(other); }
    default boolean startsWith(String other) { return startsWith(of(other)); }
    default boolean endsWith(String other) { return endsWith(of(other)); }
    default int compareTo(Path other) { return toString().compareTo(other.toString()); }

    default Path subpath(int from, int to) {
        if (from < 0 || from >= to || to > getNameCount()) throw new IllegalArgumentException();
        return of(String.join("/", names().subList(from, to)));
    }

    default boolean startsWith(Path other) {
        int count = other.getNameCount();
        return isAbsolute() == other.isAbsolute() && count <= getNameCount()
                && names().subList(0, count).equals(other.names());
    }

    default boolean endsWith(Path other) {
        int start = getNameCount() - other.getNameCount();
        return other.isAbsolute() ? equals(other)
                                  : start >= 0 && names().subList(start, getNameCount()).equals(other.names());
    }

    default Path relativize(Path other) {
        if (isAbsolute() != other.isAbsolute()) throw new IllegalArgumentException("'other' is different type of Path");
        if (toString().isEmpty()) return other;
        ArrayList<String> from = new ArrayList<String>(), to = new ArrayList<String>();
        for (String name : normalize().names()) if (!name.isEmpty()) from.add(name);
        for (String name : other.normalize().names()) if (!name.isEmpty()) to.add(name);
        while (!from.isEmpty() && !to.isEmpty() && from.getFirst().equals(to.getFirst())) {
            from.removeFirst();
            to.removeFirst();
        }
        if (from.contains("..")) {
            throw new IllegalArgumentException("Unable to compute relative  path from " + this + " to " + other);
        }
        for (int i = 0; i < from.size(); i++) to.addFirst("..");
        return of(String.join("/", to));
    }

    default Path normalize() {
        ArrayList<String> kept = new ArrayList<String>();
        for (String name : names()) {
            if (name.equals("..") && !kept.isEmpty() && !kept.getLast().equals("..")) kept.removeLast();
            else if (!name.equals(".") && !(name.equals("..") && isAbsolute())) kept.add(name);
        }
        return of((isAbsolute() ? "/" : "") + String.join("/", kept));
    }

    default Path toRealPath(LinkOption... options) throws IOException {
        Files.check(Disk.problem(toString()), this, null);
        return toAbsolutePath().normalize();
    }
}
