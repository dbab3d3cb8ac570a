//! What surrounds a run, and how it was saved, changes no verdict.

use proptest::prelude::*;
use sameseed_classroom::output_check::{
    EXAMPLE, MAX_TEXT, OutputReport, OutputVerdict, PipedRun, check_paste, check_runs,
};
use sameseed_testing::seeded;

use crate::names;

const TYPED: &str = include_str!("../../../../tests/fixtures/guess-seed-0.txt");
const PIPED: &str = include_str!("../../../../tests/fixtures/guess-seed-0.piped.txt");
const INPUT: &str = "0 10 20 30 40 50 60 65 64 63 62 61";

/// Each way to surround a run, by name, with `{run}` where it stands.
fn framings() -> impl Iterator<Item = (&'static str, String)> {
    let framings = include_str!("../../../../tests/fixtures/classroom/framings.txt").split("== ").skip(1);
    framings.map(|framing| framing.split_once('\n').unwrap()).map(|(name, text)| {
        (name, text.strip_suffix("{run}\n").map_or(text.into(), |before| format!("{before}{{run}}")))
    })
}

fn outcome(report: &OutputReport) -> (OutputVerdict, Vec<&'static str>) {
    (report.verdict, names(report))
}

#[test]
fn shells_and_ides_change_no_verdict() {
    let runs = [
        (TYPED.into(), "", OutputVerdict::Matches, vec![]),
        (PIPED.into(), INPUT, OutputVerdict::Matches, vec![]),
        (PIPED.into(), "", OutputVerdict::CantTell, vec![]),
        (TYPED.replace("IN 11", "IN 10"), "", OutputVerdict::Differs, vec!["count-off"]),
        (format!("Welcome!\n{TYPED}"), "", OutputVerdict::Differs, vec!["extra-line"]),
        (format!("{PIPED}Bye\n"), INPUT, OutputVerdict::Differs, vec!["extra-line"]),
    ];
    for (name, framing) in framings() {
        for (run, input, verdict, mistakes) in &runs {
            let report = check_paste(&framing.replace("{run}", run), input);
            assert_eq!(outcome(&report), (*verdict, mistakes.clone()), "{name}: {}\n{run}", report.reason);
            assert_eq!(report.set_aside.is_empty(), name == "several runs", "{name}");
        }
    }
}

#[test]
fn a_run_given_as_values_is_judged_as_its_paste_is() {
    let input: Vec<i32> = INPUT.split(' ').map(|number| number.parse().unwrap()).collect();
    let as_values = |output: String| check_runs(&[PipedRun { input: input.clone(), output }]);
    for output in [
        PIPED.into(),
        PIPED.replace("IN 11", "IN 10"),
        PIPED.replace("lower", "higher"),
        PIPED.replace("Seed", "\u{1b}[32mSeed"),
        format!("{PIPED}Bye\n"),
        String::new(),
    ] {
        let pasted = check_paste(&format!("$ java Guess\n{output}$ "), INPUT);
        assert_eq!(outcome(&as_values(output)), outcome(&pasted));
    }
    // No line can be taken for a shell's, since there is no shell.
    assert_eq!(outcome(&as_values(format!("{PIPED}$\n"))), (OutputVerdict::Differs, vec!["extra-line"]));
}

#[test]
fn line_endings_and_marks_change_no_verdict() {
    for (run, input) in [(TYPED, ""), (PIPED, INPUT), (EXAMPLE, "")] {
        let saved = [
            run.replace('\n', "\r\n"),
            run.replace('\n', "\r"),
            run.replacen('\n', "\r\n", 3),
            format!("\u{feff}{run}"),
        ];
        for text in saved {
            assert_eq!(check_paste(&text, input), check_paste(run, input), "{text:?}");
        }
    }
}

#[test]
fn a_missing_last_newline_is_mentioned_and_forgiven() {
    let bare = TYPED.trim_end();
    for run in [bare.into(), format!("$ java Guess\n{bare}student01@lab:~$ "), TYPED.into()] {
        let report = check_paste(&run, "");
        assert_eq!(
            (report.verdict, report.reason.contains("no newline")),
            (OutputVerdict::Matches, run != TYPED)
        );
    }
}

#[test]
fn colour_codes_are_one_finding_if_they_are_the_programs() {
    let shell = "\u{1b}[?2004h\u{1b}[01;32mstudent01@lab\u{1b}[00m:\u{1b}[01;34m~\u{1b}[00m$ ";
    let prompt = "Guess my number between 1 and 100: ";
    for (run, expected) in [
        (format!("{shell}java Guess\r\n\u{1b}[?2004l\r{TYPED}{shell}"), (OutputVerdict::Matches, vec![])),
        (
            TYPED.replacen(prompt, &format!("\u{1b}[32m{prompt}\u{1b}[0m"), 1),
            (OutputVerdict::Differs, vec!["colour-codes"]),
        ),
        (
            TYPED.replace(prompt, &format!("←[1;32m{prompt}←[0m")),
            (OutputVerdict::Differs, vec!["colour-codes"]),
        ),
        (TYPED.replace(": 20", ": \u{1b}[32m20\u{1b}[0m"), (OutputVerdict::CantTell, vec![])),
    ] {
        assert_eq!(outcome(&check_paste(&run, "")), expected, "{run}");
    }
}

#[test]
fn words_that_were_typed_are_not_the_programs() {
    let crash =
        "Exception in thread \"main\" java.util.InputMismatchException\n\tat Guess.main(Guess.java:19)\n";
    let (before, _) = TYPED.split_once("60").unwrap();
    for run in [
        format!("{}{crash}", before.replace(": 50", ": 50 ok")),
        TYPED.replace(": 50", ": 50 ok"),
        format!(
            "Enter a positive integer: 50 ok\nSeed value is: 50\nGuess my number between 1 and 100: {crash}"
        ),
    ] {
        let report = check_paste(&run, "");
        assert_eq!(outcome(&report), (OutputVerdict::CantTell, vec![]), "{run}");
        assert!(report.reason.contains("50 ok"), "{report:?}");
    }
}

#[test]
fn a_run_that_was_stopped_never_matches_and_gains_no_line() {
    let (before, _) = TYPED.split_once("30").unwrap();
    let hinted = TYPED.split_inclusive('\n').take(4).collect::<String>();
    for run in [
        format!("{before}^C"),
        format!("{before}\n^C\n$ "),
        format!("$ java Guess\n{hinted}^C\n$ "),
        format!("$ java Guess\n{hinted}^Cstudent01@lab:~$ "),
        format!("{hinted}\nProcess finished with exit code 130\n"),
        format!("{before}^C\n{TYPED}"),
    ] {
        assert_eq!(outcome(&check_paste(&run, "")), (OutputVerdict::CantTell, vec![]), "{run}");
    }
    for end in ["", "\n", "^C", "^C\n", "^C\n$ "] {
        let reason = check_paste(&format!("{before}{end}"), "").reason;
        assert!(reason.contains("before the win"), "{end:?}: {reason}");
    }
    let graded = format!("$ java Guess <<< \"{INPUT}\"\n{PIPED}");
    for run in [format!("{graded}^C\n{graded}$\n"), format!("{TYPED}^C\n")] {
        assert_eq!(outcome(&check_paste(&run, "")), (OutputVerdict::Differs, vec!["endless-loop"]), "{run}");
    }
    assert_eq!(check_paste(&format!("$ java Guess\n{TYPED}$ ^C\n$ "), "").verdict, OutputVerdict::Matches);
}

#[test]
fn another_programs_output_gets_no_diagnosis() {
    for text in [
        "Enter a positive integer: 5\nThe factorial of 5 is 120\n",
        "First name: Ada\nLast name: King\nAge: 36\nHeight: 165\nWeight: 60\nYour username is aking36\n",
        "Enter low: 1\nEnter high: 6\nEnter a number: 9\nToo high\nClamped: 6\n",
        "Guess a number between 1 and 10: 5\nToo low!\nGuess again: 7\nYou got it in 2 tries\n",
        "Seed: 4\nRolls: 3\nYou rolled 5\nYou rolled 1\nYou rolled 6\n",
        "Radius: x\nException in thread \"main\" java.util.InputMismatchException\n\tat Circler.main(Circler.java:7)\n",
    ] {
        for run in [text.into(), format!("$ java Lab3\n{text}$ ")] {
            assert_eq!(outcome(&check_paste(&run, "")), (OutputVerdict::CantTell, vec![]), "{run}");
        }
    }
    let mixed = format!("$ java Guess\nHello\n$ java Guess\n{TYPED}$ ");
    assert_eq!(outcome(&check_paste(&mixed, "")), (OutputVerdict::CantTell, vec![]));
}

#[test]
fn a_prompt_may_share_the_last_line() {
    for prompt in
        ["student01@lab:~$ ", "%\nstudent01@laptop ~ % ", "BUILD SUCCESSFUL (total time: 2 seconds)"]
    {
        assert_eq!(
            check_paste(&format!("$ java Guess\n{}{prompt}", TYPED.trim_end()), "").verdict,
            OutputVerdict::Matches
        );
    }
}

#[test]
fn an_outer_line_counts_only_where_it_must_be_the_programs() {
    for line in [
        "hw3 final",
        "Welcome to BlueJ",
        "100%",
        "$$$",
        "=====>",
        "Let's play java Guess",
        "Note: a test",
        "",
    ] {
        for run in [format!("{line}\n{TYPED}"), format!("{TYPED}{line}\n")] {
            let report = check_paste(&run, "");
            assert_ne!(report.verdict, OutputVerdict::Matches, "{run}");
            if !line.contains("play") {
                assert!(
                    report.verdict == OutputVerdict::CantTell && report.reason.contains(line),
                    "{report:?}"
                );
            }
            let framed = check_paste(&format!("$ java Guess\n{run}$ "), "");
            assert_eq!(outcome(&framed), (OutputVerdict::Differs, vec!["extra-line"]), "{run}");
        }
    }
}

#[test]
fn how_a_right_program_was_played_is_not_held_against_it() {
    let (head, rest) = PIPED.split_at("Enter a positive integer: ".len());
    for (run, verdict) in [
        (format!("{head}{INPUT}\n{rest}"), OutputVerdict::Matches),
        (format!("{head}{}\n{rest}", INPUT.replace(' ', "\n")), OutputVerdict::Matches),
        (TYPED.replace(": 20", ": +020 "), OutputVerdict::Matches),
        (TYPED.replace(": 20", ": -7"), OutputVerdict::Matches),
        (TYPED.replace(": 30", ": \n30"), OutputVerdict::CantTell),
        (TYPED.replace(": 30", ":  30"), OutputVerdict::CantTell),
        (
            TYPED.replace(
                "Guess my number between 1 and 100: 30\n",
                "30\nGuess my number between 1 and 100: ",
            ),
            OutputVerdict::CantTell,
        ),
        (
            format!("{}$ java Guess\n{TYPED}", include_str!("../../../../tests/java/Guess.java")),
            OutputVerdict::Matches,
        ),
        (format!("$ java Guess\n{}^C\n$ ", TYPED.split("30").next().unwrap()), OutputVerdict::CantTell),
    ] {
        assert_eq!(check_paste(&run, "").verdict, verdict, "{run}");
    }
    let lines: Vec<&str> = TYPED.split_inclusive('\n').collect();
    for cut in 1..lines.len() - 1 {
        for part in [lines[..cut].concat(), lines[cut..].concat()] {
            assert_eq!(check_paste(&part, "").verdict, OutputVerdict::CantTell, "{part}");
        }
    }
}

#[test]
fn the_input_is_read_as_people_write_it() {
    for input in [
        INPUT.replace(' ', "\r\n"),
        INPUT.replace(' ', ", "),
        INPUT.replace(' ', ","),
        format!("\u{feff}{INPUT} 5"),
    ] {
        assert_eq!(check_paste(PIPED, &input).verdict, OutputVerdict::Matches, "{input}");
    }
    for (input, cause) in
        [("0 10 twenty", "“twenty”"), ("0 10 20", "has 2 after"), (&INPUT[2..], "seed is 0")]
    {
        let report = check_paste(PIPED, input);
        assert!(report.verdict == OutputVerdict::CantTell && report.reason.contains(cause), "{report:?}");
    }
}

#[test]
fn one_wrong_run_among_right_ones_is_shown() {
    let report = check_paste(&[TYPED, &TYPED.replace("IN 11", "IN 12"), TYPED].concat(), "");
    assert_eq!(
        (outcome(&report), report.caption.trim()),
        ((OutputVerdict::Differs, vec!["count-off"]), "Run 2 of 3.")
    );
}

#[test]
fn a_fixed_last_run_is_acknowledged() {
    let wrong = TYPED.replace("IN 11", "IN 12");
    assert_eq!(
        check_paste(&[&wrong, TYPED].concat(), "").reason,
        "The count of guesses is off. The last run matches."
    );
    assert_eq!(check_paste(&[TYPED, &wrong].concat(), "").reason, "The count of guesses is off.");
}

#[test]
fn asking_again_after_the_win_differs() {
    for ending in
        ["", "\n", "^C", "^C\nstudent01@lab:~$ ", "^Cstudent01@lab:~$ ", "5\nGuess a higher number\n"]
    {
        let report = check_paste(&format!("{TYPED}Guess my number between 1 and 100: {ending}"), "");
        assert_eq!(outcome(&report), (OutputVerdict::Differs, vec!["endless-loop"]), "{ending}");
        assert!(report.findings[0].evidence.contains("another guess after the right one"), "{report:?}");
    }
}

#[test]
fn the_example_shows_its_cause_first() {
    let report = check_paste(EXAMPLE, "");
    assert_eq!(
        (outcome(&report), &report.input[..]),
        ((OutputVerdict::Differs, vec!["no-plus-one", "spacing"]), &[0, 50, 61, 60][..])
    );
    assert_eq!(report.rows[1].parts().map(|parts| parts[1]), [" ", ""]);
}

#[test]
fn text_that_is_not_a_run_is_identified() {
    let png = String::from_utf8_lossy(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    let jpeg = String::from_utf8_lossy(b"\xff\xd8\xff\xe0\0\x10JFIF");
    for (text, kind) in [
        (include_str!("../../../../tests/java/Guess.java"), "Java source"),
        (include_str!("../../../../tests/java/Terminal.java"), "Java source"),
        (&format!("class Guess {{}}\n/*\n$ java Guess\n{TYPED}*/\n"), "Java source"),
        (include_str!("../../src/pack/README.txt"), "README"),
        ("Tests for Guess, from Sameseed\n", "README"),
        (&format!("case=01-example\ninput={INPUT}\noutput=\"{PIPED}\"\n"), "Moodle"),
        ("%PDF-1.7\n", "PDF"),
        (&png, "picture"),
        (&jpeg, "picture"),
        ("PK\x03\x04\0", "Word"),
        (" \r\n", "empty"),
        ("$ javac Guess.java\nGuess.java:5: error: ';' expected\n", "compiler error"),
        ("$ java Guess\nError: Could not find or load main class Guess\n", "could not start"),
        ("Dear diary,\nit rained.\n", "does not look like"),
        (&"x".repeat(MAX_TEXT + 1), "1 MB"),
    ] {
        let report = check_paste(text, "");
        assert!(
            report.verdict == OutputVerdict::CantTell && report.reason.contains(kind),
            "{kind}: {report:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// Digits are left alone: another guess can make another right run.
    #[test]
    fn no_changed_text_matches(at in 0..PIPED.len() - 1, removed in 0..3usize, added in "[ a-zA-Z:!$>%\n\té]{0,2}") {
        let changed = [&PIPED[..at], &added, &PIPED[(at + removed).min(PIPED.len() - 1)..]].concat();
        prop_assume!(changed != PIPED);
        prop_assert_ne!(check_paste(&format!("$ java Guess\n{changed}"), INPUT).verdict, OutputVerdict::Matches);
    }

    #[test]
    fn no_mixture_of_lines_panics(picks in prop::collection::vec((any::<prop::sample::Index>(), 0..60usize), 0..14)) {
        let others = "é 2147483647\n-2147483648\n\nException in thread \"main\" NoSuchElementException\n";
        let pool = [TYPED, PIPED, others, include_str!("../../../../tests/fixtures/classroom/framings.txt")].concat();
        let lines: Vec<&str> = pool.split_inclusive('\n').collect();
        let text: String = picks.iter().flat_map(|(pick, length)| {
            let near = if length % 3 == 0 { &lines[..] } else { &lines[..40] };
            pick.get(near).chars().take(length * 2)
        }).collect();
        for input in ["", INPUT, "0"] {
            for row in check_paste(&text, input).rows {
                prop_assert_eq!(row.parts().map(|parts| parts.concat()), [row.expected.clone(), row.actual.clone()]);
            }
        }
    }
}
