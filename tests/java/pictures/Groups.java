import java.util.*;

public class Groups {
    public static void main(String[] args) {
        Map<Integer, List<String>> byLength = new TreeMap<>();
        for (String word : "to be or not the same".split(" ")) {
            byLength.putIfAbsent(word.length(), new ArrayList<>());
            byLength.get(word.length()).add(word);
        }
        byLength.get(4).add("seed");
    }
}
