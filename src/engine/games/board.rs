//! What a game shows and which keys it takes, as plain data for the page to draw.

use std::ops::RangeInclusive;

use super::{Mark, guess::Clue};
use crate::engine::codebreaker::Score;

#[derive(Clone, Debug, PartialEq)]
pub enum BoardView {
    NumberLine { possible: RangeInclusive<i32>, clues: Vec<(i32, Clue)> },
    Gallows { places: Vec<Place>, misses: Vec<String> },
    Anagram { places: Vec<Place>, misses: Vec<String> },
    Rows { length: usize, rows: Vec<(String, Score)> },
}

/// A place in the secret.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub character: char,
    /// Punctuation shows from the start.
    pub is_seen: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Keys {
    pub purpose: KeyPurpose,
    pub faces: Vec<(char, Mark)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyPurpose {
    /// There are no keys on screen, and a number is typed.
    Number,
    /// Each key is a guess.
    Letters,
    /// The keys mark what the player believes of each letter.
    Notes,
    /// Each key adds its letter to the guess, once.
    Tiles,
    /// Each key adds its digit to a guess of this length.
    Pegs(usize),
}

impl Keys {
    pub(super) fn unmarked(purpose: KeyPurpose, faces: impl IntoIterator<Item = char>) -> Self {
        Self { purpose, faces: faces.into_iter().map(|face| (face, Mark::Unknown)).collect() }
    }

    pub(super) fn alphabet(purpose: KeyPurpose, mark: impl Fn(char) -> Mark) -> Self {
        Self { purpose, faces: ('a'..='z').map(|key| (key.to_ascii_uppercase(), mark(key))).collect() }
    }
}
