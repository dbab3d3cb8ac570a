//! Finds the usernamer's answer among the student's own words.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Choices, Mismatch, Trial, excerpt, labels::Labels};
use crate::assignment::Case;

/// A name that shares no word and no initial with any case.
const PROBE: &str = "Zed Quixote\n";

/// The words of the answer to a name that is not among the cases. The cases' usernames are left out, so that printing
/// them all does not pass as wording. The first is kept, because it is the task's example and a program may quote it.
pub fn wording(cases: &[Case], probe: &dyn Fn(&str) -> Trial) -> Vec<String> {
    let is_an_answer = |word: &str| cases.iter().skip(1).any(|case| case.expected == word);
    words(probe(PROBE).answer())
        .map(|(_, word)| word)
        .filter(|word| !is_an_answer(word))
        .map(String::from)
        .collect()
}

pub fn mismatch(case: &Case, run: &Trial, Choices { wording, reserved, .. }: &Choices) -> Option<Mismatch> {
    let count = |word: &str| words(run.answer()).filter(|(_, other)| *other == word).count();
    if count(&case.expected) <= wording.iter().filter(|word| **word == case.expected).count() {
        let problem = format!(
            "After reading the name, the program should print the username {}.",
            excerpt(&case.expected)
        );
        return Some(Mismatch::in_answer(run, problem));
    }
    // A program may print the names back, and their initials.
    let is_echo = |word: &str| {
        case.input
            .split_whitespace()
            .any(|name| word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1]))
    };
    // Any attempt at a username is made of the name's own letters.
    let letters = case.input.to_lowercase();
    let is_attempt = |word: &str| {
        word.contains(char::is_alphabetic)
            && word.to_lowercase().matches(char::is_alphabetic).all(|letter| letters.contains(letter))
    };
    let is_value = |word: &str| {
        word == case.expected
            || wording.iter().all(|other| other != word)
                && (is_attempt(word) || reserved.iter().any(|other| other == word))
    };
    let values: Vec<_> = words(run.answer()).filter(|(_, word)| is_value(word)).collect();
    let labels = Labels::of(run.answer(), values.iter().map(|&(at, word)| at..at + word.len()));
    let is_rival = |&&(at, word): &&(usize, &str)| {
        word != case.expected
            && !is_echo(word)
            && !labels.sets_apart(at, word.eq_ignore_ascii_case(&case.expected))
    };
    if let Some((at, word)) = values.iter().find(is_rival) {
        return Some(Mismatch::second_answer(word, run.answer_start + at));
    }
    let (at, stated) = values.iter().rfind(|&&(at, word)| labels.states_as_answer(at..at + word.len()))?;
    (*stated != case.expected).then(|| Mismatch::false_statement(stated, run.answer_start + at))
}

/// The words of a text, each with its byte offset. `robin.steele` and `r_steele` are one word each.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    static WORD: LazyLock<Regex> =
        LazyLock::new(|| Regex::new("[[:alnum:]]+([._][[:alnum:]]+)*").expect("the pattern is valid"));
    WORD.find_iter(text).map(|word| (word.start(), word.as_str()))
}
