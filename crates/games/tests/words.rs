//! The word lists: their contents, their levels, and the words that seeds draw.

use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use sameseed_games::words::{Level, Pool, is_word};

const EASY: &str = include_str!("../src/words/lists/easy.txt");
const MEDIUM: &str = include_str!("../src/words/lists/medium.txt");
const HARD: &str = include_str!("../src/words/lists/hard.txt");
const GUESSES: &str = include_str!("../src/words/lists/guesses.txt");
const RETIRED: &str = include_str!("../src/words/lists/retired.txt");
const LISTS: [&str; 4] = [EASY, MEDIUM, HARD, GUESSES];

fn answers() -> impl Iterator<Item = &'static str> {
    Level::ALL.into_iter().flat_map(|level| Pool::Level(level).words())
}

fn listed_words() -> impl Iterator<Item = &'static str> {
    LISTS.into_iter().flat_map(str::lines)
}

/// FNV-1a, since the standard library's hashers may change between releases.
fn checksum(text: &str) -> u64 {
    text.bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

fn sorted_letters(word: &str) -> Vec<u8> {
    let mut letters = word.as_bytes().to_vec();
    letters.sort_unstable();
    letters
}

/// The number of distinct orders of the word's letters.
fn arrangements(word: &str) -> usize {
    let factorial = |n: usize| (1..=n).product::<usize>();
    sorted_letters(word)
        .chunk_by(|a, b| a == b)
        .fold(factorial(word.len()), |count, run| count / factorial(run.len()))
}

/// The misses of a Hangman player who calls letters in order of their frequency in English.
fn misses(word: &str) -> usize {
    let calls = "etaoinshrdlcumwfgypbvkjxqz".trim_end_matches(|letter| !word.contains(letter));
    calls.matches(|letter| !word.contains(letter)).count()
}

#[test]
fn version_1_is_frozen() {
    assert_eq!(
        LISTS.map(checksum),
        [0x7e48_29fd_9edc_301b, 0x674f_00b0_41c3_6627, 0x0210_80b8_e29c_5e47, 0xdb9d_700b_489d_78f2],
        "this would change what shared links show; retire a word instead (docs/words.md)"
    );
}

#[test]
fn seeds_draw_the_pinned_words() {
    let draws = |pool: Pool| [0, 1, 2].map(|seed| pool.draw(&mut ChaCha8Rng::seed_from_u64(seed)));
    assert_eq!(draws(Pool::Level(Level::Easy)), ["rain", "outline", "culprit"]);
    assert_eq!(draws(Pool::Level(Level::Medium)), ["political", "meter", "couple"]);
    assert_eq!(draws(Pool::Level(Level::Hard)), ["official", "kettle", "color"]);
    assert_eq!(draws(Pool::FiveLetters), ["vocal", "query", "print"]);
}

#[test]
fn there_are_at_least_2000_answers_of_4_to_10_letters() {
    assert!(answers().count() >= 2000);
    for word in answers() {
        assert!((4..=10).contains(&word.len()), "{word}");
        assert!(word.bytes().all(|byte| byte.is_ascii_lowercase()), "{word}");
    }
}

#[test]
fn every_listed_word_is_accepted_and_listed_once() {
    let mut seen = BTreeSet::new();
    for word in listed_words() {
        assert!(is_word(word), "{word}");
        assert!(seen.insert(word), "{word} is listed twice");
    }
}

#[test]
fn anagrams_inflections_and_british_spellings_are_accepted() {
    for word in ["decimal", "medical", "claimed", "eats", "walks", "fibre"] {
        assert!(is_word(word), "{word}");
    }
}

#[test]
fn other_text_is_refused() {
    for text in ["", "tige", "Tiger", "tiger\n", "aaaaa", "zzzzz", "éclat", "bitch"] {
        assert!(!is_word(text), "{text:?}");
    }
}

#[test]
fn inflections_names_and_unfit_words_are_not_answers() {
    let inflections = ["books", "walked", "running", "taller", "badly", "wrote"];
    for word in inflections.into_iter().chain(["french", "which", "murder"]) {
        assert!(answers().all(|answer| answer != word), "{word}");
    }
}

#[test]
fn every_answer_has_an_arrangement_that_is_no_word() {
    let mut words_spelled = BTreeMap::new();
    for word in listed_words() {
        *words_spelled.entry(sorted_letters(word)).or_insert(0) += 1;
    }
    for word in answers() {
        let words = words_spelled[&sorted_letters(word)];
        assert!(words < arrangements(word), "{word}");
    }
}

#[test]
fn the_five_letter_pool_spans_all_levels() {
    let expected = answers().filter(|word| word.len() == 5);
    assert!(Pool::FiveLetters.words().eq(expected));
}

#[test]
fn draws_reach_exactly_the_words_of_the_pool() {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let pool = Pool::FiveLetters;
    let drawn: BTreeSet<_> = (0..8000).map(|_| pool.draw(&mut rng)).collect();
    assert_eq!(drawn, pool.words().collect());
}

#[test]
fn harder_levels_cost_more_misses() {
    let [easy, medium, hard] = Level::ALL.map(|level| {
        let words = || Pool::Level(level).words();
        words().map(misses).sum::<usize>() as f64 / words().count() as f64
    });
    assert!(easy + 1.0 < medium, "{easy} and {medium}");
    assert!(medium + 1.0 < hard, "{medium} and {hard}");
}

#[test]
fn each_retired_line_takes_one_answer_out_of_play() {
    let slots = [EASY, MEDIUM, HARD].concat().lines().count();
    assert_eq!(answers().count(), slots - RETIRED.lines().count());
}
