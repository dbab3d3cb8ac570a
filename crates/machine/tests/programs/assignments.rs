//! The assignments' own programs: right and wrong versions of Guess as students write it, and the labs.

use std::fs;

use sameseed_testing::{repository_path, students};

use crate::{assert_same_runs, case::Case};

/// Each lab's arguments, and what is typed.
const LABS: [(&str, &[&str], &str); 13] = [
    ("Array", &["7"], "50\n"),
    ("Art", &["7"], ""),
    ("Bank", &["7"], ""),
    ("Calendar", &[], "2024-02-29\n2025-01-01\n"),
    ("Circler", &[], "0 0\n3 4.5\n"),
    ("Clamper", &["0", "100"], "120.5\n"),
    ("Crossworder", &[], "lottery\nboat\n"),
    ("DiceCollect", &["7"], ""),
    ("DiceMatch", &["7"], ""),
    ("Geometry", &["3", "4.5", "6", "0.125", "2"], ""),
    ("Range", &["7"], "20 29\n"),
    ("Ticker", &[], "Heffalumps\nWoozles\n17 9\n"),
    ("Usernamer", &[], "  robin   STEELE \n"),
];

fn read(path: &str) -> String {
    fs::read_to_string(repository_path("tests/java").join(path)).unwrap()
}

fn case(name: &str, class: &str, source: String, input: &str) -> Case {
    let mut case = Case { input: input.into(), ..Case::new(name, source) };
    case.files[0].name = format!("{class}.java");
    case
}

/// A seed, and then every guess, so that any secret is found.
fn guesses(seed: u32) -> String {
    [seed, 101].into_iter().chain(0..=101).map(|number| format!("{number}\n")).collect()
}

#[test]
fn guess_runs_in_every_style() {
    let styles = students::STYLES.map(|style| (style, students::right(style).source));
    let inputs = [guesses(0), guesses(1), "0\n50\n".into(), "0\nfifty\n".into()];
    let cases: Vec<_> = (styles.into_iter().chain([("solved", read("Guess.java"))]))
        .flat_map(|(style, source)| {
            inputs.each_ref().map(|input| case(style, "Guess", source.clone(), input))
        })
        .collect();
    assert_same_runs(&cases);
}

#[test]
fn guess_runs_with_every_mistake() {
    let mut cases = Vec::new();
    for edit in students::edits() {
        let wrong = students::right("while-loop").with(&edit).or(students::right("do-while").with(&edit));
        cases.push(case(&edit.mistake, "Guess", wrong.unwrap().source, &guesses(1)));
    }
    assert!(cases.len() > 30);
    assert_same_runs(&cases);
}

#[test]
fn the_labs_run() {
    assert_same_runs(&LABS.map(|(lab, arguments, input)| {
        // A run has no command line, so `main` begins by filling in its own.
        let main = "void main(String[] args) {";
        let given =
            format!("{main} args = new String[] {{{}}};", format!("{arguments:?}").trim_matches(['[', ']']));
        case(lab, lab, read(&format!("labs/{lab}.java")).replace(main, &given), input)
    }));
}
