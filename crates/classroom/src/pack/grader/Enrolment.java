import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Pairs those who sent files with the roster's rows. */
final class Enrolment {
    /** Shorter ids may be row numbers. */
    private static final int MIN_ID = 3;
    /** Of a name. Wu and Ng are whole surnames. */
    private static final int MIN_PART = 2;
    /** Fewer unmatched names than this may be people who left the class. */
    private static final int MANY = 3;
    private static final int MAX_PART = 30;

    /** For each owner, the roster's entry that is theirs and could be nobody else's; or -1. */
    final int[] pairs;
    final boolean[] isTaken;
    private final Roster roster;
    /** Work that found no row, by the parts of its name. A row that resembles any of it gets no zero. */
    private final Map<String, String> unclaimed = new HashMap<>();
    /** Those of them whom a site calls by their real names, which a roster may not have. */
    private final List<String> realNames = new ArrayList<>();
    /** Whose work found no row. */
    final List<String> unlisted = new ArrayList<>();

    /** From the surest down. Only the first two apply where the roster has the download's own ids. */
    private enum Likeness { SITE_ID, ID_AND_NAME, EXACT, FOLDED, ALIAS, ID_ALONE, WITHOUT_ACCENTS }

    Enrolment(List<Owners.Owner> owners, Roster roster) {
        this.roster = roster;
        pairs = new int[owners.size()];
        isTaken = new boolean[roster.entries.size()];
        Arrays.fill(pairs, -1);
        for (Likeness likeness : Likeness.values()) {
            List<List<String>> senders = new ArrayList<>();
            List<List<String>> rows = new ArrayList<>();
            owners.forEach(owner -> senders.add(pairs[senders.size()] >= 0
                    ? List.of() : signs(owner, likeness).collect(toList())));
            roster.entries.forEach(entry -> rows.add(isTaken[rows.size()]
                    ? List.of() : signs(entry, likeness).collect(toList())));
            int[] forth = solePartners(senders, rows);
            int[] back = solePartners(rows, senders);
            for (int owner = 0; owner < forth.length; owner++) {
                if (forth[owner] >= 0 && back[forth[owner]] == owner) {
                    pairs[owner] = forth[owner];
                    isTaken[forth[owner]] = true;
                }
            }
        }
    }

    /** For each of these, the only one of those with which it shares a sign; or -1. */
    private static int[] solePartners(List<List<String>> these, List<List<String>> those) {
        Map<String, Integer> holders = new HashMap<>();
        for (int index = 0; index < those.size(); index++) {
            for (String sign : those.get(index)) {
                holders.merge(sign, index, Enrolment::ifSame);
            }
        }
        holders.remove("");
        return these.stream().mapToInt(signs -> signs.stream().map(holders::get).filter(Objects::nonNull)
                .reduce(Enrolment::ifSame).orElse(-1)).toArray();
    }

    private static int ifSame(int one, int other) {
        return one == other ? one : -1;
    }

    private boolean sharesIds(Owners.Owner owner) {
        return !owner.site.isEmpty() && owner.site.equals(roster.site);
    }

    private Stream<String> signs(Owners.Owner owner, Likeness likeness) {
        String folded = Words.folded(owner.name);
        String ascii = String.join("", ascii(owner.name));
        if (sharesIds(owner) && likeness.compareTo(Likeness.ID_AND_NAME) > 0) {
            return Stream.of();
        }
        switch (likeness) {
            case SITE_ID:
                return Stream.of(sharesIds(owner) ? owner.id : "");
            case ID_AND_NAME:
                return withId(owner.id, Stream.concat(Words.split(owner.name).stream(), Stream.of(folded, ascii)));
            case EXACT:
                return Stream.of(exact(owner.name), "id " + exact(owner.name), exact(owner.id));
            case FOLDED:
                return Stream.of(folded);
            case ALIAS:
                return Stream.concat(owner.aliases.stream(), Stream.of(folded));
            case ID_ALONE:
                return Stream.of(owner.id);
            default:
                return Stream.of(ascii);
        }
    }

    private Stream<String> signs(Roster.Entry entry, Likeness likeness) {
        switch (likeness) {
            case SITE_ID:
                // Moodle numbers groups as it does students, so there a name must agree too.
                return Stream.of(roster.site.equals("canvas") || entry.name.isEmpty() ? entry.id : "");
            case ID_AND_NAME:
                Stream<String> wholes = Stream.concat(entry.spellings(), Words.rotations(ascii(entry.name)).stream());
                return withId(entry.id, Stream.concat(entry.names().flatMap(name -> Words.split(name).stream()),
                        wholes));
            case EXACT:
                return Stream.concat(entry.names().map(Enrolment::exact),
                        Stream.of(entry.id.isEmpty() ? "" : "id " + exact(entry.id)));
            case FOLDED:
                return entry.spellings();
            case ALIAS:
                return Stream.concat(entry.spellings(), Stream.of(Words.folded(entry.first)));
            case ID_ALONE:
                return Stream.of(entry.name.isEmpty() && entry.id.length() >= MIN_ID ? entry.id : "");
            default:
                return Stream.of(entry.username, entry.name).filter(text -> !isWhole(text) || text.contains("\u00c3"))
                        .flatMap(text -> Words.rotations(ascii(text)).stream()).filter(sign -> sign.length() > 1);
        }
    }

    /** False if the roster's encoding may have spoiled it. */
    boolean isWhole(String text) {
        return !text.isEmpty() && !text.contains("?") && !text.contains("\ufffd")
                && (Words.isAscii(text) || !roster.table.isLegacy);
    }

    private static Stream<String> withId(String id, Stream<String> names) {
        return names.filter(name -> !id.isEmpty() && !name.isEmpty()).map(name -> id + " " + name);
    }

    /** A spreadsheet drops a number's leading zeros. */
    private static String exact(String text) {
        return Words.isNumber(text) ? text.replaceFirst("^0+", "") : Words.lower(text);
    }

    /** A name's words, without the letters that a wrong encoding spoils. */
    private static List<String> ascii(String name) {
        return Words.split(name.replaceAll("\\P{ASCII}|\\?", ""));
    }

    void addUnclaimed(Owners.Owner owner) {
        unlisted.add(owner.name);
        unclaimed.putIfAbsent(owner.id, owner.name);
        if (!sharesIds(owner)) {
            addUnclaimed(owner.name);
            if (!owner.site.isEmpty() && !owner.site.equals("blackboard")) {
                realNames.add(owner.name);
            }
        }
    }

    void addUnclaimed(String name) {
        String whole = Words.folded(name);
        List<String> parts = Words.split(name).stream().filter(word -> Words.length(word) >= MIN_PART)
                .collect(toList());
        parts.add(whole);
        for (int length = MIN_PART; length < Math.min(whole.length(), MAX_PART); length++) {
            int rest = whole.length() - length;
            parts.add(Words.isNumber(whole.substring(length - 1, length + 1)) ? "" : whole.substring(0, length));
            parts.add(Words.isNumber(whole.substring(rest - 1, rest + 1)) ? "" : whole.substring(rest));
        }
        parts.forEach(part -> unclaimed.putIfAbsent(part, name));
    }

    /** The name of unclaimed work that may be this entry's, or null. Where the roster matched fewer names than it missed, any may be. */
    String unclaimedLike(Roster.Entry entry) {
        int matched = pairs.length - unlisted.size();
        String any = realNames.size() >= Math.max(MANY, matched + 1) ? realNames.get(0) : null;
        // A username is often an initial and a surname.
        String surname = Words.folded(entry.username).replaceFirst(".", "");
        return Stream.of(entry.spellings(), Words.split(entry.name).stream(), Stream.of(entry.id, surname))
                .flatMap(parts -> parts)
                .filter(part -> !part.isEmpty()).map(unclaimed::get).filter(Objects::nonNull).findFirst().orElse(any);
    }
}
