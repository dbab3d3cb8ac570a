import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Runs one compiled program on the cases. */
final class Examiner {
    static final class Attempt {
        Assignment.Case test;
        String input;
        /** Empty if it passes. */
        String problem;
        /** A right program could have failed so. */
        boolean isUntold;
        boolean wasStopped;
        String transcript;
        Trial trial;

        boolean passes() {
            return problem.isEmpty();
        }
    }

    final List<Assignment.Case> cases;
    private final Assignment assignment;
    private final String mainClass;
    private final Path folder;
    private final Path launcher;
    private final Answers answers;
    private boolean isReordered;

    /** Finds out what the assignment leaves to the student: the bounds, and the order of input. */
    Examiner(Assignment assignment, String mainClass, Path folder, Path launcher) throws IOException, InterruptedException {
        this.assignment = assignment;
        this.mainClass = mainClass;
        this.folder = folder;
        this.launcher = launcher;
        answers = new Answers(assignment);
        List<Assignment.Case> given = assignment.cases;
        boolean isClamp = assignment.comparison.equals("Clamp");
        cases = isClamp ? answers.findBounds(run(given.get(0)).get(0), run(given.get(1)).get(0)) : given;
        if (!assignment.otherOrder.isEmpty()) {
            Attempt usual = attempt(given.get(0));
            isReordered = !usual.passes();
            if (isReordered) {
                Attempt other = attempt(given.get(0));
                boolean isAsked = assignment.askedFirst == null
                        || lastMention(assignment.askedFirst, other.trial) < lastMention(assignment.askedLast, other.trial);
                isReordered = rank(other) > rank(usual) && isAsked;
            }
        }
    }

    private static int lastMention(String name, Trial run) {
        String prompts = run.output.substring(0, Math.max(0, run.output.length() - run.answer.length()));
        return Pattern.compile(name).matcher(prompts).results().mapToInt(MatchResult::start).max().orElse(-1);
    }

    private static int rank(Attempt attempt) {
        return (attempt.passes() ? 200 : attempt.trial.ending.isEmpty() ? 100 : 0) + attempt.trial.linesRead;
    }

    Attempt attempt(Assignment.Case test) throws IOException, InterruptedException {
        List<Trial> runs = run(test);
        Trial last = runs.get(runs.size() - 1);
        Attempt attempt = new Attempt();
        attempt.test = test;
        attempt.input = input(test);
        attempt.trial = last;
        attempt.wasStopped = last.wasStopped;
        attempt.transcript = last.transcript(mainClass.replaceAll(".*\\.", ""), attempt.input);
        // Running out of input only follows from a wrong output.
        boolean isAlreadyWrong = last.hasRunOut && assignment.comparison.equals("Exact") && !test.expected.startsWith(last.output);
        attempt.problem = last.ending.isEmpty() || isAlreadyWrong ? answers.problem(test.expected, runs) : "";
        attempt.problem = attempt.problem.isEmpty() ? last.ending : attempt.problem;
        if (!attempt.passes() && !test.draws.isEmpty() && !test.draws.containsAll(last.draws)) {
            attempt.isUntold = true;
            attempt.problem += " It draws random numbers with " + String.join(", ", last.draws) + ", and the reference with "
                    + test.draws.get(0) + ". That, and not its logic, may be the difference.";
        } else if (!attempt.passes() && !test.draws.isEmpty() && !last.draws.isEmpty()) {
            attempt.problem += " If it draws or uses its random numbers differently from the reference, that, and not its logic, may be the difference.";
        }
        return attempt;
    }

    private List<Trial> run(Assignment.Case test) throws IOException, InterruptedException {
        int limit = (32 << 10) + 2 * test.expected.length();
        List<String> arguments = List.of(mainClass, String.valueOf(!assignment.isPiped()), String.valueOf(limit));
        return Trial.run(folder, launcher, arguments, input(test), test.seeds);
    }

    private String input(Assignment.Case test) {
        String[] lines = test.input.split("(?<=\n)");
        return !isReordered ? test.input
                : assignment.otherOrder.stream().map(index -> lines[Integer.parseInt(index)]).collect(Collectors.joining());
    }
}
