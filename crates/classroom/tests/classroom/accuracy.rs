//! The checker against real programs on a real JDK. `--nocapture` prints the shares for each mistake.

use std::fs;

use sameseed_classroom::{
    assignment::guess_games,
    output_check::{Mistake, OutputVerdict, check_paste},
};
use sameseed_random::Random;
use sameseed_testing::{
    jdk::{Program, Transcripts},
    students::{self, STYLES, Student},
};
use tempfile::TempDir;

use crate::names;

/// Every student's program on every input, in one JVM.
fn run_all(students: &[Student], inputs: &[Vec<String>]) -> Vec<Vec<Transcripts>> {
    let mut source = String::from("import java.io.*;\nimport java.util.*;\n");
    for (number, student) in students.iter().enumerate() {
        let lines = student
            .source
            .lines()
            .filter(|line| !line.starts_with("import ") && !line.starts_with("package "));
        source += &lines
            .collect::<Vec<_>>()
            .join("\n")
            .replace("public class Guess", &format!("class Guess{number}"))
            .replace("Guess game = new Guess", &format!("var game = new Guess{number}"));
    }
    source += "public class Students { public static void main(String[] args) throws Exception { switch (args[0]) {";
    source.extend(
        (0..students.len()).map(|number| format!("case \"{number}\": Guess{number}.main(args); break;")),
    );
    source += "}}}";
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("Students.java");
    fs::write(&file, source).unwrap();

    let cases: Vec<_> = (0..students.len())
        .flat_map(|number| inputs.iter().map(move |input| (vec![number.to_string()], input.clone())))
        .collect();
    let mut runs = Program::compile(file.to_str().unwrap()).converse(&cases).into_iter();
    students.iter().map(|_| runs.by_ref().take(inputs.len()).collect()).collect()
}

/// Two inputs for each seed: a test's, which ends at the right secret, and one that tries every number, so that any
/// program's game ends.
fn inputs(seeds: usize) -> Vec<Vec<String>> {
    let mut random = Random::new(61);
    let mut inputs = Vec::new();
    for case in guess_games(61, seeds) {
        let lines = |guesses: &[i32]| [case.seed].iter().chain(guesses).map(i32::to_string).collect();
        let mut every: Vec<i32> = (0..=101).collect();
        every.sort_by_cached_key(|_| random.next_int());
        inputs.extend([lines(&case.guesses), lines(&every)]);
    }
    inputs
}

fn same_text(one: &str, other: &str) -> bool {
    one.strip_suffix('\n').unwrap_or(one) == other.strip_suffix('\n').unwrap_or(other)
}

#[derive(Default)]
struct Score {
    programs: usize,
    runs: usize,
    told_differs: usize,
    named: usize,
    named_first: usize,
}

impl Score {
    /// Scores the runs that differ from those of the first student, whose program is right.
    fn of(
        students: &[Student],
        inputs: &[Vec<String>],
        runs: &[Vec<Transcripts>],
        counts: &dyn Fn(&Student) -> bool,
    ) -> Self {
        let mut score = Self::default();
        for (student, own) in students.iter().zip(runs).filter(|(student, _)| counts(student)) {
            score.programs += 1;
            for ((run, right), input) in own.iter().zip(&runs[0]).zip(inputs) {
                let input = input.join("\n");
                for (output, right, input) in
                    [(&run.terminal, &right.terminal, ""), (&run.piped, &right.piped, &input)]
                {
                    let report = check_paste(output, input);
                    if same_text(output, right) {
                        assert_eq!(report.verdict, OutputVerdict::Matches, "{}\n{output}", report.reason);
                        continue;
                    }
                    assert_ne!(report.verdict, OutputVerdict::Matches, "{output}");
                    let found = names(&report);
                    let is_true = |name: &&str| student.mistakes.iter().any(|mistake| mistake == name);
                    let is_named = student.mistakes.iter().all(|mistake| found.contains(&mistake.as_str()));
                    score.runs += 1;
                    score.told_differs += usize::from(report.verdict == OutputVerdict::Differs);
                    score.named += usize::from(is_named);
                    score.named_first += usize::from(found.first().is_some_and(is_true));
                }
                assert_ne!(check_paste(&run.piped, "").verdict, OutputVerdict::Matches, "{}", run.piped);
            }
        }
        score
    }

    fn print(&self, label: &str) {
        let share = |count: usize| format!("{:.1}%", 100.0 * count as f64 / self.runs as f64);
        let shares = [self.told_differs, self.named, self.named_first].map(share).join(" | ");
        println!("| {label} | {} | {} | {shares} |", self.programs, self.runs);
    }
}

#[test]
fn right_programs_match_and_never_differ() {
    let (students, inputs) = (STYLES.map(students::right), inputs(100));
    for runs in run_all(&students, &inputs) {
        for (run, input) in runs.iter().zip(&inputs) {
            for (output, input, verdict) in [
                (&run.terminal, "", OutputVerdict::Matches),
                (&run.piped, &input.join("\n"), OutputVerdict::Matches),
                (&run.piped, "", OutputVerdict::CantTell),
            ] {
                let report = check_paste(output, input);
                assert_eq!((report.verdict, names(&report)), (verdict, vec![]), "{output}");
            }
        }
    }
}

#[test]
fn a_right_program_that_runs_out_of_input_is_not_blamed() {
    let inputs = [vec!["0".into(), "50".into()], vec!["0".into(), "50".into(), "sixty".into()]];
    for runs in run_all(&[students::right("while-loop"), students::right("methods")], &inputs) {
        for (run, input) in runs.iter().zip(&inputs) {
            assert!(run.piped.contains("Exception"));
            for (output, input) in [(&run.terminal, ""), (&run.piped, &input.join("\n")), (&run.piped, "")] {
                assert_eq!(check_paste(output, input).verdict, OutputVerdict::CantTell, "{output}");
            }
        }
    }
}

#[test]
fn one_mistake_is_named() {
    let mut students = vec![students::right(STYLES[0])];
    for edit in students::edits() {
        let before = students.len();
        students.extend(STYLES[..2].iter().filter_map(|style| students::right(style).with(&edit)));
        assert!(students.len() > before, "an edit for {} fits no program", edit.mistake);
    }
    let inputs = inputs(30);
    let runs = run_all(&students, &inputs);
    for name in Mistake::ALL.map(Mistake::name) {
        let score = Score::of(&students, &inputs, &runs, &|student| student.mistakes == [name]);
        // Mistakes that no edit makes are tested in `causes`.
        if score.programs == 0 {
            continue;
        }
        score.print(&format!("`{name}`"));
        // One run cannot distinguish an unseeded secret from a formula that happens to give the same number.
        let floor = if name == "unseeded" { 25 } else { 80 };
        assert!(score.runs > 0 && score.named * 100 >= score.runs * floor, "{name}");
    }
    Score::of(&students, &inputs, &runs, &|student| !student.mistakes.is_empty()).print("any one");
}

#[test]
fn two_mistakes_are_both_named() {
    let right = students::right(STYLES[0]);
    let edits = students::edits();
    // A crash hides whatever would have come after it.
    let seconds = edits
        .iter()
        .skip_while(|edit| edit.mistake != "hints-swapped")
        .filter(|edit| edit.mistake != "crashed");
    let mut students = vec![right.clone()];
    for first in
        ["no-plus-one", "wrong-bound", "hints-swapped", "count-off", "prompt-newline"].map(students::wrong)
    {
        let others = seconds.clone().filter(|edit| edit.mistake != first.mistakes[0]);
        students.extend(others.filter_map(|edit| first.with(edit)));
    }
    // Only a run that is played to its end shows both.
    let inputs: Vec<_> = inputs(12).into_iter().skip(1).step_by(2).collect();
    let runs = run_all(&students, &inputs);
    let score = Score::of(&students, &inputs, &runs, &|student| student.mistakes.len() == 2);
    score.print("two at once");
    assert!(score.named * 100 >= score.runs * 95);
}

#[test]
fn a_small_mistake_gets_one_finding_that_points_at_it() {
    let read = "guess = in.nextInt();";
    let echo = "System.out.println(\"Seed value is: \" + seed);";
    let faults = [
        (read, "guess = Integer.parseInt(in.nextLine());", "crashed", "`nextLine()` after `nextInt()`"),
        ("+ count +", "+ count + 1 +", "count-off", "joins a 1"),
        ("+ count +", "+ secret +", "count-off", "is the secret"),
        (
            echo,
            &echo.replace("+ seed", "+ (new Random(seed).nextInt(100) + 1)"),
            "secret-printed",
            "must show the seed",
        ),
    ];
    let right = students::right(STYLES[0]);
    let students =
        faults.map(|(old, new, ..)| Student { source: right.source.replace(old, new), ..right.clone() });
    let input = "0 50 75 62 56 59 60 61";
    let runs = run_all(&students, &[input.split(' ').map(String::from).collect()]);
    for ((.., mistake, advice), runs) in faults.into_iter().zip(runs) {
        for report in [check_paste(&runs[0].terminal, ""), check_paste(&runs[0].piped, input)] {
            assert_eq!(
                (report.verdict, names(&report)),
                (OutputVerdict::Differs, vec![mistake]),
                "{report:?}"
            );
            assert!(report.findings[0].evidence.contains(advice), "{advice}: {report:?}");
        }
    }
}

#[test]
fn the_suggested_run_tells_the_causes_apart() {
    let rivals = ["wrong-bound", "scaled-double", "remainder"];
    let students = rivals.map(students::wrong);
    let input: Vec<String> = ["0", "10", "61"].map(String::from).into();
    let first = run_all(&students, std::slice::from_ref(&input));
    let report = check_paste(&first[0][0].terminal, "");
    assert!(rivals.iter().all(|rival| names(&report).contains(rival)), "{report:?}");

    let second = run_all(&students, &[report.experiment.iter().map(i32::to_string).collect()]);
    for (number, rival) in rivals.into_iter().enumerate() {
        let both = [&*first[number][0].terminal, &second[number][0].terminal].join("\n");
        assert_eq!(names(&check_paste(&both, "")), [rival], "{both}");
    }
}

#[test]
fn the_smallest_pack_exposes_every_mistake() {
    let mut students = vec![students::right(STYLES[0])];
    students.extend(students::edits().iter().filter_map(|edit| students::right(STYLES[0]).with(edit)));
    let cases = guess_games(0, 4);
    let inputs: Vec<_> = cases.iter().map(|case| case.input().lines().map(String::from).collect()).collect();
    for (student, runs) in students.iter().zip(run_all(&students, &inputs)) {
        let passes = cases.iter().zip(runs).all(|(case, run)| case.answer() == run.piped);
        assert_eq!(passes, student.mistakes.is_empty(), "{}", student.source);
    }
}
