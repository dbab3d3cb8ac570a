import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A spreadsheet's cells, however it was saved as text. */
final class Table {
    static final int MAX_BYTES = 20 << 20;
    static final String HOW_TO_SAVE = "Save it as CSV UTF-8, or as text with one username a line.";
    private static final int MAX_CELLS = 2_000_000;
    private static final int MAX_ROWS = 50_000;
    private static final int MAX_TITLES = 10;
    private static final String SPACES = " \t\n\u00a0\u202f\u3000";

    /** Without the empty ones. */
    final List<List<String>> rows;
    /** Which row has the headings, or -1. */
    final int header;
    /** The file is not Unicode, so its accents may have been misread. */
    final boolean isLegacy;
    /** An empty line follows the first. */
    final boolean hasGap;
    private final Words words;

    Table(byte[] bytes, Words words) {
        this.words = words;
        long cellCount = IntStream.range(0, bytes.length).filter(at -> ",;\t\n\r".indexOf(bytes[at]) >= 0).count();
        refuseIf(bytes.length > MAX_BYTES || cellCount > MAX_CELLS,
                "The roster is larger than 20 MB or two million cells. Remove some of its columns.");
        isLegacy = Words.unicode(bytes) == null;
        String whole = Words.decode(bytes);
        refuseIf(whole.contains("\0") || Stream.of("PK\3\4", "%PDF", "{\\rtf", "<").anyMatch(whole::startsWith),
                "The roster is a workbook or a document, not plain text. " + HOW_TO_SAVE);
        String text = whole.replaceFirst("^sep=[^\n]*\n", "");
        List<List<String>> best = cells(text, ',');
        // Names have commas in them, so a comma wins no tie.
        for (char separator : ";\t".toCharArray()) {
            List<List<String>> other = cells(text, separator);
            best = countSplit(other) >= Math.max(1, countSplit(best)) ? other : best;
        }
        refuseIf(!best.remove(best.size() - 1).equals(List.of("\0")),
                "The roster has a quotation mark that is never closed. " + HOW_TO_SAVE);
        rows = best.stream().filter(row -> countFilled(row) > 0).collect(toList());
        refuseIf(rows.size() > MAX_ROWS, "The roster has more than 50,000 rows. Mark the class in parts.");
        hasGap = text.lines().skip(1).limit(1).anyMatch(line -> Words.folded(line).isEmpty());
        header = findHeader();
    }

    static void refuseIf(boolean condition, String message) {
        if (condition) {
            throw new IllegalArgumentException(message);
        }
    }

    /** The last row is a lone NUL, unless an open quotation has swallowed it. */
    private static List<List<String>> cells(String text, char separator) {
        List<List<String>> rows = new ArrayList<>();
        List<String> row = new ArrayList<>();
        StringBuilder cell = new StringBuilder();
        boolean isQuoted = false;
        boolean mayQuote = true;
        for (char c : (text + "\n\0").toCharArray()) {
            if (c == '"' && (isQuoted || mayQuote)) {
                // A quotation mark straight after a closing one stands for itself.
                cell.append(!isQuoted && cell.length() > 0 ? "\"" : "");
                isQuoted = !isQuoted;
                mayQuote = true;
            } else if (isQuoted || c != separator && c != '\n') {
                cell.append(c);
                mayQuote = false;
            } else {
                row.add(cell.toString());
                cell.setLength(0);
                mayQuote = true;
                if (c == '\n') {
                    rows.add(row);
                    row = new ArrayList<>();
                }
            }
        }
        row.add(cell.toString());
        rows.add(row);
        return rows;
    }

    private static long countSplit(List<List<String>> rows) {
        return rows.stream().filter(row -> row.size() > 1).count();
    }

    static long countFilled(List<String> row) {
        return row.stream().filter(cell -> !Words.trim(cell, SPACES).isEmpty()).count();
    }

    /** Of the first rows, that with the most headings. A word that the next row repeats is a value. */
    private int findHeader() {
        int best = -1;
        long most = 0;
        for (int at = 0; at < Math.min(rows.size(), MAX_TITLES); at++) {
            List<String> row = rows.get(at);
            List<String> neighbour = at + 1 < rows.size() ? rows.get(at + 1) : at > 0 ? rows.get(at - 1) : List.of();
            long count = IntStream.range(0, row.size())
                    .filter(column -> isHeading(row.get(column)) && !cell(neighbour, column).equals(cell(row, column)))
                    .count();
            if (count > most) {
                best = at;
                most = count;
            }
        }
        return best;
    }

    boolean isHeading(String cell) {
        String folded = Words.folded(cell);
        return Stream.of("username", "id", "name", "first", "last", "email").anyMatch(word -> words.is(word, folded));
    }

    /** The columns whose headings layouts.tsv lists under this word. */
    List<Integer> columns(String word) {
        return columns(heading -> words.is(word, heading));
    }

    /** The column with this very heading, folded, or -1. */
    int column(String heading) {
        return first(columns(heading::equals));
    }

    private List<Integer> columns(Predicate<String> test) {
        List<String> headings = header < 0 ? List.of() : rows.get(header);
        return IntStream.range(0, headings.size()).filter(column -> test.test(Words.folded(headings.get(column))))
                .boxed().collect(toList());
    }

    static int first(List<Integer> columns) {
        return columns.isEmpty() ? -1 : columns.get(0);
    }

    List<List<String>> body() {
        return rows.subList(header + 1, rows.size());
    }

    boolean mostly(Predicate<List<String>> test) {
        return body().stream().filter(test).count() * 2 > body().size();
    }

    boolean mostly(int column, Predicate<String> test) {
        return mostly(row -> test.test(cell(row, column)));
    }

    /** A cell without what sites and spreadsheets put around text to keep it text. */
    static String cell(List<String> row, int column) {
        String cell = column >= 0 && column < row.size() ? Words.trim(row.get(column), SPACES) : "";
        if (cell.length() > 2 && cell.startsWith("=\"") && cell.endsWith("\"")) {
            cell = cell.substring(2, cell.length() - 1);
        }
        return Words.trim(Words.trim(cell.replaceFirst("^[#']+", ""), "\""), SPACES);
    }
}
