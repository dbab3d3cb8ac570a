//! What anyone reads after pasting the output of Guess.

use sameseed_classroom::{
    batch::CheckClass,
    intake::IntakeError,
    output_check::{MAX_TEXT, Mistake, OutputReport, check_paste},
    output_files::ReadUploads,
};

use crate::{
    snapshot::Snapshot,
    support::{GUESS, run, unread, upload},
};

const HIGHER: &str = "Guess a higher number\n";
const LOWER: &str = "Guess a lower number\n";
const PROMPT: &str = "Guess my number between 1 and 100: ";

#[test]
fn messages_of_the_output_checker() {
    let mut snapshot = Snapshot::default();
    for section in [not_runs, wording, games, inputs, classes, advice] {
        section(&mut snapshot);
    }
    snapshot.assert_matches("output_checker.txt");
}

/// A run with the seed 0, whose secret is 61. Each turn is a guess and its replies: `+` for higher, `-` for lower
/// and `!` for the win.
fn game(turns: &str) -> String {
    let mut text = "$ java Guess\nEnter a positive integer: 0\nSeed value is: 0\n".to_owned();
    for (count, turn) in (1..).zip(turns.split_whitespace()) {
        let guess = turn.trim_end_matches(['+', '-', '!']);
        let win = format!("GOT IT IN {count} GUESSES!!\n");
        let replies = turn[guess.len()..].replace('!', &win).replace('+', HIGHER).replace('-', LOWER);
        text += &format!("{PROMPT}{guess}\n{replies}");
    }
    text
}

fn shown(report: &OutputReport) -> String {
    let findings =
        report.findings.iter().map(|finding| format!("\n{}: {}", finding.title(), finding.evidence));
    format!("{}. {}{}", report.verdict.text(), report.reason, findings.collect::<String>())
}

fn not_runs(snapshot: &mut Snapshot) {
    snapshot.heading("Something that is not a run");
    for (situation, text) in [
        ("Nothing", ""),
        ("A PDF", "%PDF-1.7"),
        ("A Word document", "PK\x03\x04"),
        ("A picture", "GIF89a"),
        ("The source", GUESS),
        ("A compile error", "Guess.java:3: error: ';' expected"),
        ("A launch error", "Error: Could not find or load main class Guess"),
        ("Another program", "Hello, world!"),
        ("Too much text", &"a".repeat(MAX_TEXT + 1)),
    ] {
        snapshot.add(situation, shown(&check_paste(text, "")));
    }
}

fn wording(snapshot: &mut Snapshot) {
    snapshot.heading("A correct game, with one change to its text");
    let right = game("50+ 70- 60+ 62- 61!");
    snapshot.add("No change", shown(&check_paste(&right, "")));
    for (situation, first) in [
        ("Two runs", &*right),
        ("A wrong run, and then a right one", &right.replace("GOT IT", "Got it")),
        ("Another program, and then a right run", "$ java Guess\nHello, world!\n"),
    ] {
        snapshot.add(situation, shown(&check_paste(&format!("{first}{right}"), "")));
    }
    for (situation, old, new) in [
        ("No last newline", "!!\n", "!!"),
        ("Another word", "higher", "bigger"),
        ("Small letters", "GOT IT", "Got it"),
        ("No space after the prompt", "100: ", "100:"),
        ("A newline after the prompt", "100: ", "100: \n"),
        ("The seed is not printed", "Seed value is: 0\n", ""),
        ("The secret is printed", "is: 0\n", "is: 0\nSecret: 61\n"),
        ("A welcome", "is: 0\n", "is: 0\nGood luck!\n"),
        ("No newline after a hint", "lower number\n", "lower number"),
        (
            "The prompt comes late",
            "Guess my number between 1 and 100: 50\n",
            "50\nGuess my number between 1 and 100: ",
        ),
        ("A space is typed before a guess", "100: 62", "100:  62"),
        ("A line follows the win", "!!\n", "!!\nzsh: done\n"),
        ("An empty line", "is: 0\n", "is: 0\n\n"),
        ("Colours", "Guess a lower number", "\x1b[31mGuess a lower number\x1b[0m"),
        ("The count is one too low", "IN 5", "IN 4"),
        ("The count is the secret", "IN 5", "IN 61"),
        ("The count has a 1 joined on", "IN 5", "IN 41"),
        ("The start is not copied", "$ java Guess\nEnter a positive integer: 0\nSeed value is: 0\n", ""),
    ] {
        snapshot.add(situation, shown(&check_paste(&right.replace(old, new), "")));
    }
}

fn games(snapshot: &mut Snapshot) {
    snapshot.heading("A game that goes wrong");
    let crash = |exception| {
        format!("Exception in thread \"main\" java.{exception}\n\tat Guess.main(Guess.java:9)\n$\n")
    };
    for (situation, turns, ending) in [
        ("The secret is one too low", "50+ 61- 60!", "$\n"),
        ("The secret is another number", "50- 20+ 33!", "$\n"),
        ("The hints are swapped", "50- 70+ 61!", "$\n"),
        ("Every hint says higher", "50+ 70+ 61!", "$\n"),
        ("Every guess is told higher", "50+ 70-+ 61+!", "$\n"),
        ("The right guess is told higher", "50+ 70- 61+!", "$\n"),
        ("The right guess is told lower", "50+ 70- 61-!", "$\n"),
        ("Every hint says lower", "50- 70- 61!", "$\n"),
        ("Every guess is told lower", "50+- 70- 61-!", "$\n"),
        ("High guesses get no hint", "50+ 70 55+ 65 61!", "$\n"),
        ("There is no winning line", "50+ 70- 60+ 62- 61", "$\n"),
        ("A low guess wins", "70- 65- 50+!", "$\n"),
        ("It ends after a few guesses", "50+ 70- 60+", "$\n"),
        ("It reads no guess", "", "$\n"),
        ("There are no hints", "50 70 61!", "$\n"),
        ("The first guess wins", "50+!", "$\n"),
        ("A high guess wins", "50+ 55+ 70-!", "$\n"),
        ("Only the first guess is kept", "50+ 70+ 61+ 90+", PROMPT),
        ("It asks again after the win", "50+ 61!", PROMPT),
        ("It repeats a hint", "50+", &HIGHER.repeat(30)),
        ("It does not end", "50+ 61!", "^C\n"),
        ("It is not played to the end", "50+", PROMPT),
        ("It crashes", "50+ 70", &crash("lang.NullPointerException")),
        ("It reads after the win", "50+ 61!", &crash("util.NoSuchElementException")),
        ("Its input ends", "50+", &(PROMPT.to_owned() + &crash("util.NoSuchElementException"))),
        ("A word is typed", "50+ ten", &crash("util.InputMismatchException")),
    ] {
        snapshot.add(situation, shown(&check_paste(&(game(turns) + ending), "")));
    }
}

fn inputs(snapshot: &mut Snapshot) {
    snapshot.heading("Piped output");
    let piped = format!(
        "Enter a positive integer: Seed value is: 0\n{PROMPT}{HIGHER}{PROMPT}GOT IT IN 2 GUESSES!!\n"
    );
    for (situation, input) in [
        ("No input", ""),
        ("Another seed", "7 50 61"),
        ("Too few guesses", "0 50"),
        ("A word in the input", "0 ten"),
    ] {
        snapshot.add(situation, shown(&check_paste(&piped, input)));
    }
}

fn classes(snapshot: &mut Snapshot) {
    snapshot.heading("Dropped files");
    let uploads = vec![
        upload("amy.out", game("61!")),
        unread("ben.out", 1),
        upload("cal.out", ""),
        unread("cal.in", 1),
    ];
    let report = run(CheckClass { outputs: run(ReadUploads(uploads)).unwrap(), input: String::new() });
    let rows = report.summaries.iter().map(|file| format!("\n{}: {}", file.name, file.reason));
    snapshot.add("Some files cannot be read", shown(&report.overall) + &rows.collect::<String>());
    snapshot.add("Too many files", IntakeError::TooManyFiles);
    snapshot.add("Too many bytes", IntakeError::TooLarge);
    snapshot.add_refusal("A damaged zip", run(ReadUploads(vec![upload("all.zip", "PK")])));
    snapshot.add_refusal("Only inputs", run(ReadUploads(vec![upload("amy.in", "0")])));
}

fn advice(snapshot: &mut Snapshot) {
    snapshot.heading("Each mistake's title and advice");
    for mistake in Mistake::ALL {
        snapshot.add(mistake.name(), format!("{}. {}", mistake.title(), mistake.advice()));
    }
}
