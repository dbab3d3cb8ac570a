package java.io;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Objects;

public class File implements Serializable, Comparable<File> {
    public static final char separatorChar = "/".charAt(0), pathSeparatorChar = ":".charAt(0);
    public static final String separator = String.valueOf('/'), pathSeparator = String.valueOf(':');

    private final String path;

    public File(String path) { this.path = Disk.tidied(Objects.requireNonNull(path)); }
    public File(File parent, String child) { this(parent == null ? null : parent.path, child); }

    public File(String parent, String child) {
        this(parent == null ? child : Disk.joined(parent, Objects.requireNonNull(child)));
    }

    // Private, so that a call is reported as not supported.
    private File(URI address) { this(""); }

    public static File createTempFile(String prefix, String suffix) throws IOException {
        return createTempFile(prefix, suffix, null);
    }

    public static File createTempFile(String prefix, String suffix, File directory) throws IOException {
        if (prefix.length() < 3) {
            throw new IllegalArgumentException("Prefix string \"" + prefix + "\" too short: length must be at least 3");
        }
        String parent = directory == null ? Disk.HOME : directory.path;
        File file = new File(Disk.unusedName(parent, prefix, suffix == null ? ".tmp" : suffix));
        file.createNewFile();
        return file;
    }

    public String getPath() { return path; }
    public String getName() { return path.substring(path.lastIndexOf('/') + 1); }
    public File getParentFile() { return getParent() == null ? null : new File(getParent()); }
    public boolean isAbsolute() { return path.startsWith("/"); }
    public String getAbsolutePath() { return Disk.absolute(path); }
    public File getAbsoluteFile() { return new File(getAbsolutePath()); }
    public String getCanonicalPath() throws IOException { return toPath().toAbsolutePath().normalize().toString(); }
    public File getCanonicalFile() throws IOException { return new File(getCanonicalPath()); }
    public Path toPath() { return Path.of(path); }

    public String getParent() {
        int slash = path.lastIndexOf('/');
        return slash < 0 || path.equals("/") ? null : path.substring(0, Math.max(slash, 1));
    }

    public boolean exists() { return Disk.kind(path) != Disk.MISSING; }
    public boolean isFile() { return Disk.kind(path) == Disk.FILE; }
    public boolean isDirectory() { return Disk.kind(path) == Disk.DIRECTORY; }
    public boolean isHidden() { return getName().startsWith("."); }
    public boolean canRead() { return exists(); }
    public boolean canWrite() { return exists(); }
    public boolean canExecute() { return isDirectory(); }
    public long length() { return isDirectory() ? 4096 : Disk.size(path); }

    public boolean createNewFile() throws IOException {
        if (!path.isEmpty() && exists()) return false;
        String problem = path.isEmpty() ? "No such file or directory" : Disk.create(path, false);
        if (problem != null) throw new IOException(problem);
        return true;
    }

    public boolean mkdir() { return Disk.create(path, true) == null; }
    public boolean delete() { return Disk.delete(path) == null; }
    public boolean renameTo(File target) { return Disk.rename(path, target.path) == null; }

    /** A run's folder does not outlive the run, so nothing is left to delete. */
    public void deleteOnExit() {}

    public boolean mkdirs() {
        if (exists()) return false;
        File parent = getParentFile();
        if (parent != null) parent.mkdirs();
        return mkdir();
    }

    public String[] list() { return Disk.list(path); }
    public File[] listFiles() { return listFiles((FileFilter) null); }

    public String[] list(FilenameFilter filter) {
        File[] files = listFiles(filter);
        if (files == null) return null;
        String[] names = new String[files.length];
        for (int i = 0; i < names.length; i++) names[i] = files[i].getName();
        return names;
    }

    public File[] listFiles(FilenameFilter filter) {
        return listFiles((FileFilter) file -> filter == null || filter.accept(this, file.getName()));
    }

    public File[] listFiles(FileFilter filter) {
        String[] names = list();
        if (names == null) return null;
        ArrayList<File> files = new ArrayList<File>();
        for (String name : names) {
            File file = path.isEmpty() ? new File(name) : new File(this, name);
            if (filter == null || filter.accept(file)) files.add(file);
        }
        return files.toArray(new File[0]);
    }

    public int compareTo(File other) { return path.compareTo(other.path); }
    public boolean equals(Object other) { return other instanceof File file && path.equals(file.path); }
    public int hashCode() { return path.hashCode() ^ 1234321; }
    public String toString() { return path; }
}
