import java.util.regex.Pattern;

/** A file in the download. One in a zip has the zip's path before its own. */
final class Sent {
    private static final Pattern MAIN = Pattern.compile("void\\s*+main\\s*+\\(");

    final String path;
    /** Empty unless it is Java that could be read. */
    String text = "";
    /** Why Java or an archive cannot be read, to follow the file's name in a sentence; or null. */
    String unreadable;
    boolean isOwned;

    Sent(String path) {
        this.path = path;
    }

    boolean isCode() {
        return unreadable != null || isJava(path);
    }

    boolean isRunnable() {
        return MAIN.matcher(text).find();
    }

    static boolean isJava(String path) {
        return Words.lower(path).endsWith(".java");
    }

    static boolean isZip(String path) {
        return Words.lower(path).endsWith(".zip");
    }

    static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
