import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reading, shortening and cutting up text. */
final class Text {
    private static final Pattern TOKEN = Pattern.compile(
            "\\s++|//[^\n]*+|(?s:/\\*.*?(?:\\*/|\\z))|(?s:\"\"\".*?(?:(?<!\\\\)\"\"\"|\\z))"
                    + "|\"(?:[^\"\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\n]++|\\\\.)*+'?|[\\w$\\P{ASCII}]++|(?s:.)");

    private Text() {
    }

    static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8).replaceAll("^\ufeff", "").replace("\r\n", "\n");
    }

    static String clip(String text, int length) {
        return text.codePoints().limit(length).mapToObj(Character::toString).collect(Collectors.joining());
    }

    /** Without half characters, which no file takes. */
    static String whole(String text) {
        return new String(text.getBytes(UTF_8), UTF_8);
    }

    /** Without control characters either, which would steer a terminal. */
    static String line(String text) {
        return whole(text).replaceAll("\\p{Cc}", " ");
    }

    /** Roughly Java's. Together they are the whole source. */
    static List<String> tokens(String source) {
        return TOKEN.matcher(source).results().map(MatchResult::group).collect(Collectors.toList());
    }

    /** The tokens that are neither spaces nor comments. */
    static List<String> code(String source) {
        return tokens(source).stream().filter(token -> !token.isBlank() && !isComment(token)).collect(Collectors.toList());
    }

    static boolean isComment(String token) {
        return token.startsWith("//") || token.startsWith("/*");
    }
}
