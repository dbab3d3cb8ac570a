package java.io;

/** The run's folder, and a file in it that is open. A method that can fail returns the reason, or else null. */
final class Disk {
    static final int MISSING = 0, FILE = 1, DIRECTORY = 2;
    static final int READ = 0, TRUNCATE = 1, APPEND = 2, UPDATE = 3;
    static final String HOME = "/program";

    private boolean isClosed;

    Disk(String path, int mode) throws FileNotFoundException {
        if (path.indexOf(0) >= 0) throw new FileNotFoundException("Invalid file path");
        String problem = open(path, mode);
        if (problem != null) throw new FileNotFoundException(path + " (" + problem + ")");
    }

    Disk opened() throws IOException {
        if (isClosed) throw new IOException("Stream Closed");
        return this;
    }

    int readByte() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    void close() {
        isClosed = true;
        release();
    }

    /** Without repeated slashes, or one at the end. */
    static String tidied(String path) {
        while (path.contains("//")) path = path.replace("//", "/");
        return path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }

    static String joined(String parent, String child) { return tidied(parent + "/" + child); }
    static String absolute(String path) { return path.startsWith("/") ? path : joined(HOME, path); }

    /** A name that no file has yet. */
    static String unusedName(String directory, String prefix, String suffix) {
        for (int number = 1; ; number++) {
            String path = joined(directory, prefix + number + suffix);
            if (kind(path) == MISSING) return path;
        }
    }

    static native int kind(String path);
    /** Why nothing can be found at the path. */
    static native String problem(String path);
    static native long size(String path);
    /** Null if it is not a directory. */
    static native String[] list(String path);
    static native String create(String path, boolean isDirectory);
    static native String delete(String path);
    static native String rename(String from, String to);

    private native String open(String path, int mode);
    private native void release();
    native int read(byte[] bytes, int offset, int count);
    native void write(byte[] bytes, int offset, int count);
    native long length();
    native long position();
    native void seek(long position);
    /** Counts the buffers that hold data for this file, so that the run can warn if any is left at the end. */
    native void noteHeld(int change);

    native void resize(long length);
}
