//! Finds the usernamer's answer among the student's own words.

use super::{Mismatch, Trial, excerpt};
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

pub fn mismatch(case: &Case, run: &Trial, wording: &[String]) -> Option<Mismatch> {
    let count = |word: &str| words(run.answer()).filter(|(_, other)| *other == word).count();
    if count(&case.expected) <= wording.iter().filter(|word| **word == case.expected).count() {
        let problem =
            format!("After reading the name, it should print the username {}.", excerpt(&case.expected));
        return Some(Mismatch::in_answer(run, problem));
    }
    // A program may print the names back, and their initials.
    let is_echo = |word: &str| {
        case.input
            .split_whitespace()
            .any(|name| word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1]))
    };
    let is_second_answer = |&(_, word): &(usize, &str)| {
        word != case.expected
            && word.contains(char::is_alphabetic)
            && !is_echo(word)
            && wording.iter().all(|other| other != word)
    };
    let (at, word) = words(run.answer()).find(is_second_answer)?;
    Some(Mismatch::second_answer(word, run.answer_start + at))
}

/// The words of a text, each with its byte offset.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut start = 0;
    let parts = text.split_inclusive(|c: char| !c.is_alphanumeric()).map(move |part| {
        start += part.len();
        (start - part.len(), part.trim_end_matches(|c: char| !c.is_alphanumeric()))
    });
    parts.filter(|(_, word)| !word.is_empty())
}
