//! What a game shows, as plain data for the page to draw.

use std::ops::RangeInclusive;

use sameseed_base::guess::Clue;
use sameseed_solver::Score;

use super::Mark;

#[derive(Clone, Debug, PartialEq)]
pub enum BoardView {
    NumberLine {
        possible: RangeInclusive<i32>,
        clues: Vec<(i32, Clue)>,
    },
    Gallows {
        places: Vec<Place>,
        misses: Vec<String>,
    },
    /// Scramble's board. `places` holds the answer, which is shown when the game is over.
    Anagram {
        places: Vec<Place>,
        misses: Vec<String>,
    },
    Rows {
        length: usize,
        rows: Vec<GuessRow>,
    },
}

impl BoardView {
    /// The secret's places, or none for a board without a word.
    pub fn places(&self) -> &[Place] {
        match self {
            Self::Gallows { places, .. } | Self::Anagram { places, .. } => places,
            Self::NumberLine { .. } | Self::Rows { .. } => &[],
        }
    }

    /// The wrong guesses, or none for a board that shows every guess.
    pub fn misses(&self) -> &[String] {
        match self {
            Self::Gallows { misses, .. } | Self::Anagram { misses, .. } => misses,
            Self::NumberLine { .. } | Self::Rows { .. } => &[],
        }
    }
}

/// One position in the secret word.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Letter {
        shown: String,
        is_seen: bool,
    },
    /// A space, hyphen or apostrophe, which shows from the start.
    Punctuation(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GuessRow {
    /// Each digit or letter, with what is known of it.
    pub symbols: Vec<(String, Mark)>,
    /// The guess's score. It is `None` in a reversed game until the player gives it.
    pub score: Option<Score>,
}

impl GuessRow {
    pub(super) fn of_code(code: impl ToString, score: Option<Score>) -> Self {
        Self { symbols: code.to_string().chars().map(|digit| (digit.into(), Mark::Unknown)).collect(), score }
    }
}
