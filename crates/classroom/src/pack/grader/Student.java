import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One row of the marks. */
final class Student {
    /** The first column of marks.csv. No two students have the same. */
    String username = "";
    /** The course site's, or else the username. */
    String id = "";
    String name = "";
    /** Sentences for the teacher, such as "Not on the roster." */
    String note = "";
    /** From name to text: the main file, then the rest of its project. */
    final Map<String, String> sources = new LinkedHashMap<>();
    /** What was sent, if there is no Java in it. */
    final List<String> otherNames = new ArrayList<>();
    /** Why there can be no mark, or null. */
    String unreadable;

    boolean isMissing() {
        return sources.isEmpty() && otherNames.isEmpty() && unreadable == null;
    }
}
