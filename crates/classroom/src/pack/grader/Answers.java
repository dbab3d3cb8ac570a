import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The page's comparisons of output. Each gives a sentence on what is wrong, or nothing. */
final class Answers {
    private static final Pattern EQUATION = Pattern.compile(
            "\\( x ([-+]) \\(?(N)\\)? \\) \\^ 2 \\+ \\( y ([-+]) \\(?(N)\\)? \\) \\^ 2 = \\(?(N)\\)? \\^ 2\\b"
                    .replace(" ", " *").replace("N", "-?\\d*\\.?\\d+"));
    private static final Pattern UNIT = Pattern.compile("[0-9]+|(?U:\\S)");
    private static final double FAR = 1e9;
    /** How many characters of a line are quoted before a difference. */
    private static final int CONTEXT = 60;

    private final Assignment assignment;
    /** How many numbers the clamper prints after its answer, or -1 if its bounds were not found. */
    private int position = -1;

    Answers(Assignment assignment) {
        this.assignment = assignment;
    }

    String problem(String expected, List<Trial> runs) {
        String output = runs.get(0).output;
        switch (assignment.comparison) {
            case "Exact":
                return difference(expected, output);
            case "Loose":
                return units(expected).equals(units(output)) ? "" : looseDifference(expected, output);
            case "Numbers":
                return Numbers.difference(expected, output, assignment.tolerance);
            case "Word":
                return List.of(output.split("[^\\p{L}\\p{N}]")).contains(expected) ? "" : "The output does not have the word '" + expected + "'.";
            case "Rows":
                boolean hasRows = Collections.indexOfSubList(List.of(output.split("\n", -1)), lines(expected)) >= 0;
                return hasRows ? "" : "The output does not have the rows '" + String.join("' and '", lines(expected)) + "'.";
            case "Crossing":
                return crosses(lines(expected), runs.get(0).answer) ? "" : "The words do not cross at a letter that they share.";
            case "Circle":
                return circle(expected, output);
            case "Clamp":
                return clamp(expected, runs.get(0));
            default:
                return Numbers.range(expected, runs);
        }
    }

    /** Exact but for line endings and the last newline. */
    private static String difference(String answer, String output) {
        List<String> expected = lines(answer);
        List<String> actual = lines(output);
        for (int line = 0; line < Math.max(expected.size(), actual.size()); line++) {
            String start = "Output line " + (line + 1) + " is ";
            if (line == expected.size()) {
                return start + "extra: " + quote(actual.get(line)) + ".";
            } else if (line == actual.size()) {
                return start + "missing: " + quote(expected.get(line)) + ".";
            } else if (!expected.get(line).equals(actual.get(line))) {
                int cut = Arrays.mismatch(expected.get(line).toCharArray(), actual.get(line).toCharArray()) - CONTEXT;
                return start + quote(from(cut, actual.get(line))) + " but should be " + quote(from(cut, expected.get(line))) + ".";
            }
        }
        return "";
    }

    private static List<String> lines(String text) {
        String trimmed = text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
        return trimmed.isEmpty() ? List.of() : List.of(trimmed.split("\n", -1));
    }

    private static String from(int cut, String line) {
        return cut > 0 ? "..." + line.substring(cut) : line;
    }

    private static String quote(String line) {
        return "'" + Text.clip(line, 100) + "'";
    }

    private static List<String> units(String text) {
        return UNIT.matcher(text).results().map(unit -> unit.group().toLowerCase(Locale.ROOT)).collect(Collectors.toList());
    }

    private static String looseDifference(String expected, String output) {
        List<String> wanted = units(expected);
        List<String> printed = units(output);
        int same = 0;
        while (same < Math.min(wanted.size(), printed.size()) && wanted.get(same).equals(printed.get(same))) {
            same++;
        }
        return "The output has " + lineOfUnit(output, same) + " where it should have " + lineOfUnit(expected, same) + ".";
    }

    private static String lineOfUnit(String text, int index) {
        return UNIT.matcher(text).results().skip(index).findFirst()
                .map(unit -> {
                    int start = text.lastIndexOf('\n', unit.start()) + 1;
                    return quote(from(unit.start() - start - CONTEXT, text.substring(start).split("\n")[0]));
                }).orElse("nothing more");
    }

    /** Every lone letter must belong to a figure in which they do. */
    private static boolean crosses(List<String> words, String answer) {
        String down = words.get(0);
        String across = words.get(1);
        List<String> lines = lines(answer.toLowerCase(Locale.ROOT)).stream().map(String::stripTrailing).collect(Collectors.toList());
        BitSet inFigure = new BitSet();
        for (int start = 0; start + down.length() <= lines.size(); start++) {
            for (int row = 0; row < down.length(); row++) {
                String crossing = lines.get(start + row);
                boolean holdsWord = crossing.replaceAll("^ +", "").equals(across);
                for (int column = 0; holdsWord && column < across.length(); column++) {
                    String indent = " ".repeat(crossing.length() - across.length() + column);
                    boolean fits = across.charAt(column) == down.charAt(row);
                    for (int other = 0; other < down.length(); other++) {
                        fits &= other == row || lines.get(start + other).equals(indent + down.charAt(other));
                    }
                    inFigure.set(start, fits ? start + down.length() : start);
                }
            }
        }
        return !inFigure.isEmpty()
                && IntStream.range(0, lines.size()).allMatch(line -> inFigure.get(line) || !lines.get(line).matches("\\s*\\p{L}"));
    }

    private static String circle(String expected, String output) {
        MatchResult found = EQUATION.matcher(output).results().reduce((earlier, later) -> later).orElse(null);
        if (found == null) {
            return "No line has the pattern of (x - 0.5)^2 + (y - 0)^2 = 0.5^2.";
        }
        String[] names = {"The centre's x", "The centre's y", "The radius"};
        for (int part = 0; part < names.length; part++) {
            String printed = found.group(part == 2 ? 5 : 2 * part + 2);
            double value = Numbers.value(printed) * (part < 2 && found.group(2 * part + 1).equals("+") ? -1 : 1);
            double exact = Numbers.value(Numbers.all(expected).get(part));
            if (!Numbers.shows(printed, value, exact)) {
                return names[part] + " is " + value + " but should be " + Math.round(exact * 1e6) / 1e6 + ".";
            }
        }
        return "";
    }

    /** The clamper's cases, from its runs on numbers far below and far above. */
    List<Assignment.Case> findBounds(Trial below, Trial above) {
        List<String> lows = Numbers.fromEnd(below.answer);
        List<String> highs = Numbers.fromEnd(above.answer);
        for (int index = 0; index < Math.min(lows.size(), highs.size()); index++) {
            double low = Numbers.value(lows.get(index));
            double high = Numbers.value(highs.get(index));
            if (-FAR / 2 < low && low < high && high < FAR / 2) {
                position = index;
                double middle = (low + high) / 2;
                double between = Math.floor(middle) <= low && lows.get(index).contains(".") ? middle : Math.floor(middle);
                double[] inputs = {-FAR, FAR, between, Math.floor(low) - 1, Math.ceil(high) + 1, Math.ceil(low), Math.floor(high)};
                List<Assignment.Case> cases = new ArrayList<>();
                for (double input : inputs) {
                    Assignment.Case test = new Assignment.Case();
                    test.name = assignment.cases.get(cases.size()).name;
                    test.input = plain(input) + "\n";
                    test.expected = plain(Math.min(Math.max(input, low), high));
                    cases.add(test);
                }
                return cases;
            }
        }
        return assignment.cases;
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    private String clamp(String expected, Trial run) {
        if (position < 0) {
            return "The bounds were not found: a number far below should give the low one, and one far above the high one.";
        }
        List<String> numbers = Numbers.fromEnd(run.answer);
        String printed = position < numbers.size() ? numbers.get(position) : null;
        boolean isRight = printed != null && Numbers.shows(printed, Numbers.value(printed), Numbers.value(expected));
        return isRight ? "" : "The answer is " + (printed == null ? "missing" : printed) + " but should be " + expected + ".";
    }
}
