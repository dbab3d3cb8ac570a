package java.lang;

import java.io.Disk;
import java.util.HashMap;

/** The properties of a JDK 25 on Linux, as far as they are the same on every such machine. */
final class SystemProperties {
    private static final HashMap<String, String> CHANGED = new HashMap<String, String>();

    static String get(String key) {
        if (key == null) throw new NullPointerException("key can't be null");
        if (key.isEmpty()) throw new IllegalArgumentException("key can't be empty");
        return CHANGED.containsKey(key) ? CHANGED.get(key) : original(key);
    }

    static String set(String key, String value) {
        String old = get(key);
        CHANGED.put(key, value);
        return old;
    }

    private static String original(String key) {
        return switch (key) {
            case "line.separator" -> "\n";
            case "file.separator" -> "/";
            case "path.separator" -> ":";
            case "file.encoding", "stdin.encoding", "stdout.encoding", "stderr.encoding" -> "UTF-8";
            case "os.name" -> "Linux";
            case "java.version", "java.specification.version" -> "25";
            case "user.language" -> "en";
            case "user.country" -> "US";
            case "user.dir", "user.home", "java.io.tmpdir" -> Disk.HOME;
            default -> {
                if (!key.matches("(java|jdk|sun|os|user|native)\\..*")) yield null;
                throw System.unsupported("The system property `" + key + "` is not supported here.");
            }
        };
    }
}
