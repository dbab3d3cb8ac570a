//! How often the cause that is named is the true one, on whole faulty programs run on a real JDK.
//! `--nocapture` prints the table in `docs/checker.md`.

use std::fs;

use sameseed_classroom::{
    assignment::guess_games,
    output_check::{Certainty, Mistake, OutputFinding, OutputReport, OutputVerdict, check_paste},
};
use sameseed_testing::{jdk::Program, students};
use tempfile::TempDir;

use crate::names;

const FAULTY_PROGRAMS: &str = "crates/classroom/tests/assignments/faulty/guess.txt";
const SEEDS: [&str; 10] = ["0", "1", "2", "5", "7", "10", "42", "100", "123", "2024"];
/// The findings that only say what was seen, and so are never a wrong cause.
const SEEN: [&str; 7] =
    ["wrong-answer", "crashed", "spacing", "letter-case", "wording", "missing-line", "extra-line"];

/// For each source, the transcripts of these runs: a seed to play by the hints, or a whole input to pipe.
fn play(sources: &[String], runs: &[String]) -> Vec<Vec<String>> {
    let folder = TempDir::new().unwrap();
    let arguments: Vec<&str> =
        [folder.path().to_str().unwrap()].into_iter().chain(runs.iter().map(|run| &**run)).collect();
    let output = Program::compile("students/Player.java").run(&arguments, &(sources.join("\0") + "\0"));
    output
        .split_terminator('\0')
        .map(|runs| runs.split_terminator('\x01').map(String::from).collect())
        .collect()
}

fn read(path: &str) -> String {
    fs::read_to_string(sameseed_testing::repository_path(path)).unwrap()
}

fn checked(transcripts: &[String]) -> OutputReport {
    check_paste(&(transcripts.concat() + "$\n"), "")
}

/// Shares are of programs, and each program's runs count equally within it.
#[derive(Default)]
struct Score {
    programs: f64,
    right: f64,
    wrong: f64,
    wrong_possible: f64,
}

impl Score {
    fn add(&mut self, name: &str, label: &[&str], reports: &[OutputReport]) {
        self.programs += f64::from(!reports.is_empty());
        for report in reports {
            assert_ne!(report.verdict, OutputVerdict::Matches, "{name}");
            let is_true = |finding: &OutputFinding| label.contains(&finding.mistake.name());
            let has_wrong_secret = Mistake::ALL
                .iter()
                .any(|mistake| mistake.is_about_the_formula() && label.contains(&mistake.name()));
            let is_false = |finding: &&OutputFinding| match finding.mistake.name() {
                "wrong-secret" => !has_wrong_secret,
                name => !SEEN.contains(&name) && !is_true(finding),
            };
            let (possible, named): (Vec<_>, Vec<_>) =
                report.findings.iter().cloned().partition(|finding| finding.certainty == Certainty::Possible);
            let is_wrong = named.iter().any(|finding| is_false(&finding));
            let is_right = !is_wrong && report.verdict == OutputVerdict::Differs && named.iter().any(is_true);
            let part = 1.0 / reports.len() as f64;
            self.right += part * f64::from(is_right);
            self.wrong += part * f64::from(is_wrong);
            self.wrong_possible += part * f64::from(possible.iter().any(|finding| is_false(&finding)));
            if !is_right {
                println!("  {name}: {:?} {}", names(report), report.reason);
            }
        }
    }

    fn print(&self, title: &str) {
        let shares = [self.right, self.wrong, self.wrong_possible]
            .map(|sum| format!("{:.1}%", 100.0 * sum / self.programs));
        println!("| {title} | {} | {} |", self.programs, shares.join(" | "));
    }
}

/// From one typed run, and from a grader's ten piped ones. Only what differs from a right program's output counts.
fn measure(programs: &str, labels: &str) -> [Score; 2] {
    let (programs, labels) = (read(programs), read(labels));
    let labels: Vec<Vec<&str>> =
        labels.lines().filter(|line| !line.starts_with('#')).map(|line| line.split(' ').collect()).collect();
    let source = |label: &Vec<&str>| {
        let (_, rest) = programs.split_once(&format!("//// {}\n", label[0])).expect(label[0]);
        rest.split("\n//// ").next().unwrap().to_string()
    };
    let sources: Vec<String> =
        [students::right("while-loop").source].into_iter().chain(labels.iter().map(source)).collect();
    let piped = guess_games(0, 10).into_iter().map(|case| case.input().trim().replace('\n', " "));
    let runs = play(&sources, &SEEDS.map(String::from).into_iter().chain(piped).collect::<Vec<_>>());

    let (mut typed, mut graded) = (Score::default(), Score::default());
    for (label, own) in labels.iter().zip(&runs[1..]) {
        assert!(!own.is_empty(), "{} does not compile", label[0]);
        let differing = (0..SEEDS.len()).filter(|&at| own[at] != runs[0][at]);
        typed.add(label[0], &label[1..], &differing.map(|at| checked(&own[at..=at])).collect::<Vec<_>>());
        if own[SEEDS.len()..] != runs[0][SEEDS.len()..] {
            graded.add(label[0], &label[1..], &[checked(&own[SEEDS.len()..])]);
        }
    }
    typed.print("One typed run");
    graded.print("A grader's ten runs");
    [typed, graded]
}

#[test]
fn the_programs_that_it_was_tuned_on_get_their_cause() {
    for score in measure(FAULTY_PROGRAMS, "tests/java/students/labels.txt") {
        assert!(score.right >= 0.6 * score.programs && score.wrong <= 0.02 * score.programs);
    }
}

#[test]
fn programs_that_it_was_not_tuned_on_seldom_get_a_wrong_cause() {
    for score in measure(FAULTY_PROGRAMS, "tests/java/students/unseen-labels.txt") {
        // The limits hold the measured figures.
        assert!(score.right >= 0.6 * score.programs && score.wrong <= 0.03 * score.programs);
    }
}

#[test]
fn a_small_mistake_gets_its_own_cause_and_no_other() {
    type Edits<'a> = &'a [(&'a str, &'a str)];
    const TYPED: usize = 0;
    const PIPED: usize = 1;
    let (prompt, read) =
        ("System.out.print(\"Guess my number between 1 and 100: \");", "guess = in.nextInt();");
    let (asking, second) = (format!("{prompt}\n            {read}"), "} else if (guess > secret) {");
    let win = "System.out.println(\"GOT IT IN \" + count + \" GUESSES!!\");";
    let last_hint = "lower number\");\n            }";
    let faults: [(Edits, &str, &[usize]); 19] = [
        (&[("(100) + 1", "(100) + 2")], "wrong-offset", &[TYPED, PIPED]),
        (&[("(100) + 1", "(10) + 1")], "wrong-bound", &[TYPED]),
        (&[("(100) + 1", "(100)")], "no-plus-one", &[TYPED, PIPED]),
        (&[("guess < secret", "guess <= secret")], "hint-on-win", &[TYPED, PIPED]),
        (&[("else if (guess > secret)", "else")], "hint-on-win", &[TYPED, PIPED]),
        (
            &[("(guess < secret) {", "(guess < secret); {"), (second, "} if (guess > secret) {")],
            "hint-always-printed",
            &[TYPED, PIPED],
        ),
        (&[("(guess > secret) {", "(guess > secret); {")], "hint-always-printed", &[TYPED, PIPED]),
        (&[("a lower", "a higher")], "same-hint", &[PIPED]),
        (&[("while (", "if (")], "loop-ends-early", &[TYPED, PIPED]),
        (&[("guess != secret", "guess < secret")], "loop-ends-early", &[TYPED, PIPED]),
        (&[("guess != secret", "guess == secret")], "loop-ends-early", &[TYPED, PIPED]),
        (&[("guess != secret", "guess != secret && count < 2")], "loop-ends-early", &[TYPED, PIPED]),
        (&[(read, ""), ("-1000;", "in.nextInt();")], "endless-loop", &[TYPED, PIPED]),
        (&[("(guess != secret) {", "(guess != secret); {")], "endless-loop", &[PIPED]),
        (&[(win, &format!("{win} while (count > 0) {{ }}"))], "endless-loop", &[TYPED, PIPED]),
        (
            &[("guess != secret", "count >= 0"), (win, ""), (last_hint, &format!("{last_hint} else {win}"))],
            "endless-loop",
            &[TYPED, PIPED],
        ),
        (&[(&asking, &format!("{read}{prompt}"))], "prompt-after-read", &[TYPED]),
        (
            &[(prompt, ""), (last_hint, &format!("{last_hint} {prompt}"))],
            "prompt-after-read",
            &[TYPED, PIPED],
        ),
        (
            &[("\"Enter a positive integer: \"", "\"\\033[1;32mEnter a positive integer: \\033[0m\"")],
            "colour-codes",
            &[TYPED, PIPED],
        ),
    ];
    let edited = |edits: &[(&str, &str)]| {
        edits.iter().fold(students::right("while-loop").source, |source, (old, new)| source.replace(old, new))
    };
    let runs = play(&faults.map(|(edits, ..)| edited(edits)), &["0".into(), "0 50 75 62 56 59 60 61".into()]);
    for ((edits, mistake, forms), runs) in faults.into_iter().zip(runs) {
        for &form in forms {
            let report = checked(&runs[form..=form]);
            assert_eq!(
                (report.verdict, names(&report)),
                (OutputVerdict::Differs, vec![mistake]),
                "{edits:?}\n{}",
                runs[form]
            );
        }
    }
}

#[test]
fn a_graders_runs_single_out_a_rare_formula() {
    let faults = [
        ("(100) + 1", "(10) + 1", "wrong-bound"),
        ("(100) + 1", "(73) + 1", "wrong-bound"),
        ("(100) + 1", "(100) + 7", "wrong-offset"),
        ("Random(seed)", "Random(seed + 1)", "wrong-seed"),
        ("Random(seed)", "Random(42)", "unseeded"),
        ("Random(seed)", "Random()", "unseeded"),
    ];
    let sources = faults.map(|(old, new, _)| students::right("while-loop").source.replace(old, new));
    let inputs: Vec<_> =
        guess_games(0, 10).iter().map(|case| case.input().trim().replace('\n', " ")).collect();
    for ((_, new, mistake), runs) in faults.into_iter().zip(play(&sources, &inputs)) {
        assert_eq!(names(&checked(&runs)), [mistake], "{new}");
    }
}

#[test]
fn a_secret_of_zero_ends_the_game_and_is_one_mistake() {
    let source = students::right("while-loop").source.replace("(100) + 1", "(100)").replace("-1000", "0");
    let lowest = &guess_games(0, 4)[2];
    for run in &play(&[source], &[lowest.seed.to_string(), lowest.input().trim().replace('\n', " ")])[0] {
        assert!(run.contains("IN 0 GUESSES"));
        assert_eq!(names(&checked(std::slice::from_ref(run))), ["no-plus-one"], "{run}");
    }
}

#[test]
fn one_run_does_not_show_that_a_secret_is_unseeded_but_two_do() {
    let source = students::right("while-loop").source.replace("Random(seed)", "Random()");
    let runs = &play(&[source], &vec!["0".into(); 20])[0];
    let is_named = |report: OutputReport| {
        report
            .findings
            .iter()
            .any(|finding| finding.mistake.name() == "unseeded" && finding.certainty != Certainty::Possible)
    };
    assert!(!runs.chunks(1).map(checked).any(is_named));
    assert!(
        runs.chunks(2)
            .filter(|pair| pair[0] != pair[1])
            .map(checked)
            .filter(|report| is_named(report.clone()))
            .count()
            >= 8
    );
}
