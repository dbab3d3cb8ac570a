import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** layouts.tsv, and the ways in which names are compared. */
final class Words {
    /** No file system has longer names. */
    private static final int MAX_NAME = 255;
    private static final int MAX_WORDS = 8;
    private static final Pattern ACCENTS = Pattern.compile("[\\x{300}-\\x{36f}]");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{IsAlphabetic}\\p{N}]+");

    private final Map<Pattern, String[]> kinds = new HashMap<>();
    private final List<Pattern> layouts = new ArrayList<>();
    private final Map<String, Pattern> words = new HashMap<>();

    /** What a course site wrote in the name of a file or folder. */
    static final class Label {
        String trust;
        String site;
        String id;
        /** The id still has the assignment's title before it. */
        boolean isTitled;
        String name;
        String sent;
        /** The minute of the upload, and its serial number. */
        long[] attempt;
    }

    Words(Path table) {
        try {
            for (String line : Files.readAllLines(table)) {
                String[] cells = line.split("\t");
                if (line.startsWith("#") || cells.length < 3) {
                    continue;
                }
                Pattern pattern = Pattern.compile(cells[2], Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
                if (cells[0].equals("word")) {
                    words.put(cells[1], pattern);
                } else {
                    layouts.add(pattern);
                    kinds.put(pattern, cells);
                }
            }
        } catch (IOException failure) {
            throw new IllegalArgumentException(table + " cannot be read. Unpack the whole test pack again.");
        }
    }

    /** Null if no layout fits. */
    Label label(String name) {
        if (!name.contains("_") && !name.contains("-") || isLong(name)) {
            return null;
        }
        Matcher found = layouts.stream().map(layout -> layout.matcher(name)).filter(Matcher::matches).findFirst()
                .orElse(null);
        if (found == null) {
            return null;
        }
        UnaryOperator<String> text = group -> group(found, group);
        Label label = new Label();
        label.trust = kinds.get(found.pattern())[0];
        label.site = kinds.get(found.pattern())[1];
        label.id = text.apply("id") + text.apply("titled");
        label.isTitled = !text.apply("titled").isEmpty();
        label.name = text.apply("name");
        label.sent = text.apply("sent");
        if (label.trust.equals("maybe") && (is("dated", name) || is("project", letters(label.name)))) {
            return null;
        }
        int at = "janfebmaraprmayjunjulaugsepoctnovdec".indexOf(lower(text.apply("month")));
        long month = at < 0 ? number(text.apply("month")) : at / 3 + 1;
        long hour = number(text.apply("hour"));
        if (!text.apply("half").isEmpty()) {
            hour = hour % 12 + (text.apply("half").equalsIgnoreCase("a") ? 0 : 12);
        }
        long minute = number(text.apply("year"));
        for (long part : new long[] {month, number(text.apply("day")), hour, number(text.apply("minute"))}) {
            minute = minute * 100 + part;
        }
        label.attempt = new long[] {minute, number(text.apply("serial"))};
        return label;
    }

    private static String group(Matcher found, String name) {
        String text = found.pattern().pattern().contains("(?<" + name + ">") ? found.group(name) : null;
        return text == null ? "" : text;
    }

    /** True if the text is one of those that layouts.tsv lists under this word. */
    boolean is(String word, String text) {
        return !isLong(text) && words.get(word).matcher(text).matches();
    }

    /** Guess.java, for the Guess-2.java or Guess (2).java that a site or a browser made of it. */
    String original(String name) {
        Matcher found = words.get("copy").matcher(name);
        return !isLong(name) && found.matches()
                ? found.group("name") + name.substring(name.length() - ".java".length()) : name;
    }

    long copyNumber(String name) {
        Matcher found = words.get("copy").matcher(name);
        return !isLong(name) && found.matches() ? number(group(found, "serial")) + number(group(found, "again")) : 0;
    }

    private static boolean isLong(String text) {
        return length(text) > MAX_NAME;
    }

    static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    static long number(String digits) {
        return isNumber(digits) && digits.length() <= 18 ? Long.parseLong(digits) : 0;
    }

    static boolean isNumber(String text) {
        return !text.isEmpty() && text.chars().allMatch(Words::isDigit);
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isAscii(String text) {
        return text.chars().allMatch(c -> c < 128);
    }

    static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    /** Without any of these characters at either end. */
    static String trim(String text, String characters) {
        int start = 0;
        int end = text.length();
        while (start < end && characters.indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        while (start < end && characters.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(start, end);
    }

    /** In lower case, without accents and punctuation. */
    static List<String> split(String text) {
        String plain = ACCENTS.matcher(Normalizer.normalize(lower(text), Normalizer.Form.NFD)).replaceAll("");
        return BETWEEN_WORDS.splitAsStream(plain).filter(word -> !word.isEmpty()).collect(toList());
    }

    static String folded(String text) {
        return String.join("", split(text));
    }

    static String letters(String text) {
        return folded(text).replaceAll("\\d", "");
    }

    /** samlee and leesam, since sites and rosters differ on which name comes first. */
    static List<String> rotations(List<String> words) {
        List<String> all = new ArrayList<>();
        for (int at = 0; at < Math.min(words.size(), MAX_WORDS); at++) {
            all.add(String.join("", words.subList(at, words.size())) + String.join("", words.subList(0, at)));
        }
        return all;
    }

    /** The first few, for a message. */
    static String someOf(List<String> names) {
        int shown = Math.min(names.size(), 5);
        return String.join(", ", names.subList(0, shown))
                + (shown < names.size() ? " and " + (names.size() - shown) + " more" : "");
    }

    /** UTF-16 by its byte-order mark, or else UTF-8. Null if it is neither. */
    static String unicode(byte[] bytes) {
        boolean isWide = bytes.length > 1 && (bytes[0] == -1 && bytes[1] == -2 || bytes[0] == -2 && bytes[1] == -1);
        try {
            return (isWide ? UTF_16 : UTF_8).newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException failure) {
            return null;
        }
    }

    /** Text as editors and spreadsheets save it. */
    static String decode(byte[] bytes) {
        String text = unicode(bytes);
        if (text == null) {
            boolean hasMark = bytes.length > 2 && bytes[0] == (byte) 0xef && bytes[1] == (byte) 0xbb
                    && bytes[2] == (byte) 0xbf;
            text = new String(bytes, hasMark ? UTF_8 : Charset.forName("windows-1252"));
        }
        return text.replaceFirst("^\ufeff", "").replace("\r\n", "\n").replace('\r', '\n');
    }
}
