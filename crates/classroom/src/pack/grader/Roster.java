import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who is in the class, from a list or a gradebook. */
final class Roster {
    /** Without headings, only this many columns are looked at. */
    private static final int MAX_COLUMNS = 8;
    private static final int MAX_CELL = 200;

    final Table table;
    final List<Entry> entries = new ArrayList<>();
    /** The site whose downloads have the same ids as this, or nothing. */
    final String site;

    private final Words words;
    private int usernameColumn;
    private int emailColumn;
    private List<Integer> idColumns;
    /** One, or the first name's and the last's. */
    private List<Integer> nameColumns;

    static final class Entry {
        String username;
        String id;
        String name;
        /** Addresses and further ids. */
        final List<String> aliases = new ArrayList<>();
        /** The first cell, which may be what files are named by even where its column is not understood. */
        String first;
        /** It may be a title or a total. It can be matched with files, but gets no zero. */
        boolean isDoubtful;

        Stream<String> names() {
            return Stream.concat(Stream.of(username, name), aliases.stream());
        }

        String title() {
            return Stream.concat(names(), Stream.of(id, first)).filter(text -> !text.isEmpty()).findFirst().orElse("");
        }

        /** Every way in which a folder might be named for them, folded. */
        Stream<String> spellings() {
            return names().flatMap(text -> Words.rotations(Words.split(text)).stream());
        }
    }

    Roster(Path file, Words words) {
        this.words = words;
        try (InputStream bytes = Files.newInputStream(file)) {
            table = new Table(bytes.readNBytes(Table.MAX_BYTES + 1), words);
        } catch (IOException failure) {
            throw new IllegalArgumentException("The roster " + file + " is not a file that can be read.");
        }
        // It could be one student's names and numbers, or several students.
        Table.refuseIf(table.header < 0 && table.rows.size() == 1 && Table.countFilled(table.rows.get(0)) > 2,
                "The roster is a single line with several cells. " + Table.HOW_TO_SAVE);
        if (table.header >= 0) {
            readHeadings();
        } else {
            guessColumns();
        }
        int id = Table.first(idColumns);
        boolean isCanvas = table.column("sisloginid") >= 0
                || table.body().stream().limit(3)
                .anyMatch(row -> Words.folded(Table.cell(row, 0)).equals("pointspossible"));
        if (id >= 0 && id == table.column("id") && table.column("section") >= 0 && isCanvas) {
            site = "canvas";
        } else {
            site = table.mostly(id, cell -> words.is("participant", cell)) ? "moodle" : "";
        }
        readEntries();
        Table.refuseIf(entries.stream().allMatch(entry -> entry.isDoubtful),
                "The roster has no students in it. " + Table.HOW_TO_SAVE);
    }

    /** What a folder of one of its students might be called, folded. */
    Set<String> spellings() {
        return entries.stream().filter(entry -> !entry.isDoubtful)
                .flatMap(entry -> Stream.concat(entry.spellings(), Stream.of(Words.folded(entry.id))))
                .filter(name -> name.length() > 2 || !name.isEmpty() && !Words.isNumber(name)).collect(toSet());
    }

    private static boolean hasSpace(String cell) {
        return cell.contains(" ") || cell.contains(",");
    }

    private static boolean hasDigit(String cell) {
        return cell.chars().anyMatch(Words::isDigit);
    }

    private static boolean isCapital(String cell) {
        return !cell.isEmpty() && Character.isUpperCase(cell.codePointAt(0));
    }

    private static boolean isName(String cell) {
        return isCapital(cell) && !hasDigit(cell);
    }

    private static boolean isHashed(List<String> row) {
        return row.get(0).strip().startsWith("#");
    }

    /** The first of these that is a column, if any is. */
    private static List<Integer> firstOf(int... columns) {
        return IntStream.of(columns).filter(column -> column >= 0).limit(1).boxed().collect(toList());
    }

    private void readHeadings() {
        int first = Table.first(table.columns("first"));
        int last = Table.first(table.columns("last"));
        int whole = Table.first(table.columns("name"));
        nameColumns = first >= 0 && Math.max(last, whole) >= 0
                ? List.of(first, last >= 0 ? last : whole) : firstOf(whole, last, first);
        usernameColumn = Table.first(table.columns("username"));
        emailColumn = Table.first(table.columns("email"));
        idColumns = table.columns("id");
    }

    private void guessColumns() {
        int start = table.mostly(0, cell -> Words.isNumber(cell) && cell.length() < 3)
                && table.mostly(1, cell -> !cell.isEmpty()) ? 1 : 0;
        idColumns = firstOf(later(start + 1, cell -> Words.isNumber(cell) && cell.length() > 2));
        emailColumn = later(start, cell -> cell.contains("@"));
        boolean isWhole = table.mostly(start, Roster::hasSpace);
        if (isWhole || table.mostly(start, Roster::isName) && table.mostly(start + 1, Roster::isName)) {
            nameColumns = isWhole ? List.of(start) : List.of(start, start + 1);
            usernameColumn = later(start + nameColumns.size(),
                    cell -> cell.codePoints().anyMatch(Character::isAlphabetic) && !hasSpace(cell)
                            && Words.length(cell) > 2);
        } else {
            nameColumns = firstOf(later(start + 1, cell -> isName(cell) && hasSpace(cell)));
            usernameColumn = start;
        }
    }

    /** The first column from here on that mostly passes the test, and that tells the rows apart; or -1. */
    private int later(int from, Predicate<String> test) {
        return IntStream.range(from, MAX_COLUMNS).filter(column -> table.mostly(column, test)
                && table.body().stream().map(row -> Table.cell(row, column)).distinct().count() * 4 > table.body()
                .size() * 3L)
                .findFirst().orElse(-1);
    }

    private static String text(List<String> row, int column) {
        return Words.composed(Table.cell(row, column)).codePoints().limit(MAX_CELL).mapToObj(Character::toString)
                .collect(joining());
    }

    private Entry entry(List<String> row) {
        Entry entry = new Entry();
        entry.username = text(row, usernameColumn);
        entry.id = text(row, Table.first(idColumns));
        entry.name = nameColumns.stream().map(column -> text(row, column)).collect(joining(" ")).strip();
        entry.first = text(row, 0);
        for (String address : List.of(text(row, emailColumn), entry.username)) {
            if (address.contains("@")) {
                entry.aliases.addAll(List.of(address.substring(0, address.indexOf('@')), address));
            }
        }
        idColumns.stream().skip(1).forEach(column -> entry.aliases.add(text(row, column)));
        if (site.equals("moodle") && words.is("participant", entry.id)) {
            entry.aliases.add(entry.id);
            entry.id = entry.id.replaceAll("\\D", "");
        }
        entry.aliases.removeIf(String::isEmpty);
        return entry;
    }

    private void readEntries() {
        int main = firstOf(usernameColumn, Table.first(nameColumns), Table.first(idColumns), emailColumn, 0).get(0);
        boolean spaces = table.mostly(main, Roster::hasSpace);
        boolean digits = table.mostly(main, Roster::hasDigit);
        boolean capitals = table.mostly(main, Roster::isCapital);
        boolean courses = table.mostly(main, cell -> words.is("course", cell));
        boolean isWide = table.mostly(row -> Table.countFilled(row) > 1);
        boolean hashes = table.mostly(Roster::isHashed);

        Set<List<String>> seen = new HashSet<>();
        for (int at = 0; at < table.rows.size(); at++) {
            List<String> row = table.rows.get(at);
            Entry entry = entry(row);
            // Canvas has rows for how many points each assignment has, and how it is posted.
            boolean isAboutColumns = !site.isEmpty() && entry.id.isEmpty()
                    && Words.folded(entry.first).matches("|pointspossible");
            if (at == table.header || isHashed(row) && !(hashes && isWide) || isAboutColumns) {
                continue;
            }
            String text = Table.cell(row, main);
            long filled = Table.countFilled(row);
            boolean isOdd = hasSpace(text) && (!spaces && usernameColumn >= 0 || hasDigit(text) && !digits);
            boolean isTitle = table.header >= 0 ? at < table.header
                    : at == 0 && (table.hasGap
                    || isCapital(text) && (!capitals || !courses && words.is("course", text)));
            boolean isTotal = words.is("total", text.isEmpty() ? entry.first : entry.title());
            boolean isNameless = text.isEmpty() && (entry.name.isEmpty() || filled < 3) && entry.aliases.isEmpty();
            entry.isDoubtful = site.isEmpty()
                    ? isTitle || isTotal || isOdd || isNameless || table.isHeading(text) || isWide && filled == 1
                    : !Words.isNumber(entry.id) || words.is("total", entry.name);
            // Two rows with one name are two students, but two with one username or id are not.
            List<String> identity = List.of(Words.lower(entry.username), entry.id);
            if (identity.equals(List.of("", "")) || entry.isDoubtful || seen.add(identity)) {
                entries.add(entry);
            }
        }
    }
}
