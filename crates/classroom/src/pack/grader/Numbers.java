import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The numbers in an output. */
final class Numbers {
    private static final Pattern PLAIN = pattern("\\d+");
    private static final Pattern GROUPED = pattern("\\d{1,3}(?:,\\d{3})+(?!\\w)|\\d+");

    private Numbers() {
    }

    /** The hyphen of 1-10 is no sign. */
    private static Pattern pattern(String whole) {
        return Pattern.compile("(?:(?<!\\w)-)?(?:" + whole + ")(?:\\.\\d+)?(?:[eE][-+]?\\d+)?");
    }

    static List<String> all(String text) {
        return found(GROUPED, text);
    }

    static List<String> fromEnd(String text) {
        List<String> numbers = all(text);
        Collections.reverse(numbers);
        return numbers;
    }

    private static List<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group).collect(Collectors.toCollection(ArrayList::new));
    }

    static double value(String number) {
        return Double.parseDouble(number.replace(",", ""));
    }

    /** Whether value is exact, rounded to the decimals that its text has. */
    static boolean shows(String text, double value, double exact) {
        if (!text.contains(".")) {
            return value == Math.signum(exact) * Math.floor(Math.abs(exact) + 0.5);
        }
        double lastPlace = Math.pow(10, -Math.min(text.length() - text.indexOf('.') - 1, 20));
        return Math.abs(value - exact) <= lastPlace / 2 + 1e-6 * Math.max(Math.abs(exact), 1);
    }

    /** 100,200 may be one number or two, so either reading will do. */
    static String difference(String expected, String output, double tolerance) {
        return difference(PLAIN, expected, output, tolerance).isEmpty() ? "" : difference(GROUPED, expected, output, tolerance);
    }

    private static String difference(Pattern pattern, String expected, String output, double tolerance) {
        List<String> wanted = found(pattern, expected);
        List<String> printed = found(pattern, output);
        for (int index = 0; index < Math.max(wanted.size(), printed.size()); index++) {
            String start = "Number " + (index + 1) + " of the output is ";
            if (index == wanted.size()) {
                return start + "extra: " + Text.clip(printed.get(index), 40) + ".";
            } else if (index == printed.size()) {
                return start + "missing: " + wanted.get(index) + ".";
            } else if (Math.abs(value(wanted.get(index)) - value(printed.get(index))) > tolerance * (1 + 1e-9)) {
                return start + Text.clip(printed.get(index), 40) + " but should be " + wanted.get(index) + ".";
            }
        }
        return "";
    }

    /** Over the runs, every whole number between the two expected comes up, and no other. */
    static String range(String expected, List<Trial> runs) {
        int low = (int) value(all(expected).get(0));
        int high = (int) value(all(expected).get(1));
        List<Double> answers = answers(runs);
        for (Double answer : answers) {
            if (answer == null || answer % 1 != 0 || answer < low || answer > high) {
                return "It printed " + (answer == null ? "no number" : answer) + " for the range from " + low + " to " + high + ".";
            }
        }
        for (int value = low; value <= high; value++) {
            if (!answers.contains((double) value)) {
                return "In " + runs.size() + " runs, " + value + " never came up.";
            }
        }
        return "";
    }

    /** The same number of each run, counted from its end: the last that changes with the seed, and at best is whole. */
    private static List<Double> answers(List<Trial> runs) {
        List<List<String>> printed = runs.stream().map(run -> fromEnd(run.answer)).collect(Collectors.toList());
        List<Double> best = null;
        int bestRank = Integer.MAX_VALUE;
        for (int position = 0; position < Math.max(1, Math.min(printed.get(0).size(), 20)); position++) {
            List<Double> column = new ArrayList<>();
            for (List<String> numbers : printed) {
                // Adding zero turns -0 into 0.
                column.add(position < numbers.size() ? Double.valueOf(value(numbers.get(position)) + 0.0) : null);
            }
            boolean isConstant = column.stream().filter(Objects::nonNull).distinct().count() <= 1;
            int rank = (isConstant ? 2 : 0) + (column.stream().anyMatch(value -> value != null && value % 1 != 0) ? 1 : 0);
            if (rank < bestRank) {
                best = column;
                bestRank = rank;
            }
        }
        return best;
    }
}
