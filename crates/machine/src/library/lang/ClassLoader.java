package java.lang;

import java.io.File;
import java.io.InputStream;
import java.net.URL;

/** Course helpers look for a resource when there is no such file. This can only tell them that there is none. */
public abstract class ClassLoader {
    static final ClassLoader OWN = new Own();

    private static final class Own extends ClassLoader {}

    private ClassLoader() {}

    public static ClassLoader getSystemClassLoader() { return OWN; }

    public InputStream getResourceAsStream(String name) {
        getResource(name);
        return null;
    }

    /** Whether a JDK would find a file of the folder depends on its class path. */
    public URL getResource(String name) {
        String last = new File(name).getName();
        if (last.isEmpty() || last.startsWith(".") || last.endsWith(".class") || holds(new File("."), last)) {
            throw System.unsupported("Reading `" + name + "` as a resource is not supported here. Open it as a file.");
        }
        return null;
    }

    private static boolean holds(File folder, String name) {
        for (File file : folder.listFiles()) {
            if (file.getName().equals(name) || file.isDirectory() && holds(file, name)) return true;
        }
        return false;
    }
}
