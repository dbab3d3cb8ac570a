//! The words that are kept out: a published block list, and the lists in `excluded/`.

use std::collections::BTreeSet;

use crate::{Words, sorted_letters};

/// Offensive words that the published block list lacks. They are blocked in the same way.
const OFFENSIVE: &str = include_str!("excluded/offensive.txt");

/// Words that are accepted as guesses, but are never the secret.
const POOR_ANSWERS: [&str; 5] = [
    include_str!("excluded/function-words.txt"),
    include_str!("excluded/inflections.txt"),
    include_str!("excluded/names.txt"),
    include_str!("excluded/unfamiliar.txt"),
    include_str!("excluded/unfit.txt"),
];

pub(crate) struct Exclusions {
    blocked: Words,
    blocked_letters: BTreeSet<Vec<u8>>,
    poor_answers: BTreeSet<&'static str>,
}

impl Exclusions {
    /// `block_list` has one entry per line. Each entry is also blocked with an "s" added.
    pub(crate) fn new(block_list: &str) -> Self {
        let blocked: Words = block_list
            .lines()
            .chain(entries(OFFENSIVE))
            .flat_map(|word| [word.to_owned(), format!("{word}s")])
            .collect();
        Self {
            blocked_letters: blocked.iter().map(|word| sorted_letters(word)).collect(),
            blocked,
            poor_answers: POOR_ANSWERS.into_iter().flat_map(entries).collect(),
        }
    }

    pub(crate) fn allows_guess(&self, word: &str) -> bool {
        !self.blocked.contains(word)
    }

    /// Anagrams of blocked words are refused too, since a shuffle of their tiles could spell one.
    pub(crate) fn allows_answer(&self, word: &str) -> bool {
        !self.poor_answers.contains(word) && !self.blocked_letters.contains(&sorted_letters(word))
    }
}

/// The words of a list, which are separated by white space. A line that starts with `#` is a comment.
fn entries(list: &str) -> impl Iterator<Item = &str> {
    list.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
}
