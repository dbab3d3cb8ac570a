//! The lists. Each has a word a line, and all but the retired one are sorted.

use std::sync::{LazyLock, OnceLock};

use super::Level;

/// Each level's answers, then the other words that count as a guess.
const BUILT_IN: [&str; 4] = [
    include_str!("lists/easy.txt"),
    include_str!("lists/medium.txt"),
    include_str!("lists/hard.txt"),
    include_str!("lists/guesses.txt"),
];
const LENGTHS: [usize; 4] = [BUILT_IN[0].len(), BUILT_IN[1].len(), BUILT_IN[2].len(), BUILT_IN[3].len()];

static DICTIONARY: OnceLock<Vec<Vec<&'static str>>> = OnceLock::new();
static RETIRED: LazyLock<Vec<&'static str>> =
    LazyLock::new(|| include_str!("lists/retired.txt").lines().collect());

/// The texts are not the lists. A host may answer with a page of its own in place of a missing file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongFiles;

/// Takes the texts of `easy.txt`, `medium.txt`, `hard.txt` and `guesses.txt`, in that order.
pub fn load(texts: Vec<String>) -> Result<(), WrongFiles> {
    if !texts.iter().map(String::len).eq(LENGTHS) {
        return Err(WrongFiles);
    }
    DICTIONARY.get_or_init(|| texts.into_iter().map(|text| text.leak().lines().collect()).collect());
    Ok(())
}

/// Uses the copy that is compiled in. A wasm module holds that copy only if it calls this.
pub fn load_built_in() {
    DICTIONARY.get_or_init(|| BUILT_IN.iter().map(|text| text.lines().collect()).collect());
}

pub fn are_loaded() -> bool {
    DICTIONARY.get().is_some()
}

fn dictionary() -> &'static [Vec<&'static str>] {
    if cfg!(not(target_arch = "wasm32")) {
        load_built_in();
    }
    DICTIONARY.get().expect("the lists are loaded before a word game starts")
}

/// A level's answers, with the retired ones still in their places.
pub(super) fn answers(level: Level) -> &'static [&'static str] {
    match level {
        Level::Easy => &dictionary()[0],
        Level::Medium => &dictionary()[1],
        Level::Hard => &dictionary()[2],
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
    dictionary().iter().any(|list| list.binary_search(&text).is_ok())
}

/// Whether the letters could start an English word, listed or not. Some listed word must begin with the same vowels
/// or consonants, and each pair of neighbours must stand together in some listed word.
pub fn looks_like_a_word(start: &str) -> bool {
    let start = start.to_ascii_lowercase();
    let is_vowel = |letter: char| "aeiouy".contains(letter);
    let starts_with_vowel = start.starts_with(is_vowel);
    let opening = start.split(|letter| is_vowel(letter) != starts_with_vowel).next().unwrap_or_default();
    let is_seen = |pair: &[u8]| all().any(|word| word.as_bytes().windows(2).any(|own| own == pair));
    !start.is_ascii()
        || all().any(|word| word.starts_with(opening)) && start.as_bytes().windows(2).all(is_seen)
}

/// Every word that [`is_word`] accepts.
pub fn all() -> impl Iterator<Item = &'static str> {
    dictionary().iter().flat_map(|list| list.iter().copied())
}
