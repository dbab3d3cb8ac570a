//! The embedded lists. Each has a word a line, and all but the retired one are sorted.

use std::sync::LazyLock;

use super::Level;

type List = LazyLock<Vec<&'static str>>;

static EASY: List = List::new(|| lines(include_str!("lists/easy.txt")));
static MEDIUM: List = List::new(|| lines(include_str!("lists/medium.txt")));
static HARD: List = List::new(|| lines(include_str!("lists/hard.txt")));
static GUESSES: List = List::new(|| lines(include_str!("lists/guesses.txt")));
static RETIRED: List = List::new(|| lines(include_str!("lists/retired.txt")));
static DICTIONARY: [&List; 4] = [&EASY, &MEDIUM, &HARD, &GUESSES];

fn lines(text: &'static str) -> Vec<&'static str> {
    text.lines().collect()
}

/// A level's answers, with the retired ones still in their places.
pub(super) fn answers(level: Level) -> &'static [&'static str] {
    match level {
        Level::Easy => &EASY,
        Level::Medium => &MEDIUM,
        Level::Hard => &HARD,
    }
}

pub(super) fn retired() -> &'static [&'static str] {
    &RETIRED
}

/// Whether lower-case `text` is an answer, an anagram of one, or a five-letter word.
///
/// Retired answers still count: scrambles avoid words, so dropping one could change the scramble
/// of its anagrams.
pub fn is_word(text: &str) -> bool {
    DICTIONARY.iter().any(|list| list.binary_search(&text).is_ok())
}

/// Whether the letters could start an English word: each pair of neighbours stands together in some answer.
pub fn looks_like_a_word(start: &str) -> bool {
    let letters: Vec<u8> = start.to_ascii_lowercase().into_bytes();
    let is_seen = |pair: &[u8]| all().any(|word| word.as_bytes().windows(2).any(|own| own == pair));
    !start.is_ascii() || letters.windows(2).all(is_seen)
}

/// Everything that [`is_word`].
pub fn all() -> impl Iterator<Item = &'static str> {
    DICTIONARY.iter().flat_map(|list| list.iter().copied())
}
