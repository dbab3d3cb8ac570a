//! The rule of Guess, which the game, its lab and the checker all follow.

use std::{cmp::Ordering, ops::RangeInclusive};

use sameseed_random::Random;

use crate::query::Query;

pub const RANGE: RangeInclusive<i32> = 1..=100;

/// `new Random(seed).nextInt(100) + 1`.
pub fn secret(seed: i32) -> i32 {
    Random::new(seed.into()).next_int_below(100) + 1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    Higher,
    Lower,
    Correct,
}

impl Clue {
    pub fn of(secret: i32, guess: i32) -> Self {
        match secret.cmp(&guess) {
            Ordering::Greater => Self::Higher,
            Ordering::Less => Self::Lower,
            Ordering::Equal => Self::Correct,
        }
    }

    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Higher => Self::Lower,
            Self::Lower => Self::Higher,
            Self::Correct => Self::Correct,
        }
    }

    /// The `possible` secrets that are left after `guess` gets this clue. A contradiction leaves none.
    pub fn narrow(self, possible: RangeInclusive<i32>, guess: i32) -> RangeInclusive<i32> {
        let (low, high) = possible.into_inner();
        match self {
            Self::Higher => low.max(guess.saturating_add(1))..=high,
            Self::Lower => low..=high.min(guess.saturating_sub(1)),
            Self::Correct => low.max(guess)..=high.min(guess),
        }
    }

    /// The assignment's exact words, after this many guesses.
    pub fn text(self, guesses: usize) -> String {
        match self {
            Self::Higher => "Guess a higher number".into(),
            Self::Lower => "Guess a lower number".into(),
            Self::Correct => format!("GOT IT IN {guesses} GUESSES!!"),
        }
    }
}

/// The address of the game for a seed. The lab links to it, and cannot use the games' own types.
pub fn game_address(seed: i32) -> String {
    format!("#/guess{}", Query::default().with("seed", &seed))
}

/// The address of the lab with this seed and these guesses typed. The game links to it.
pub fn lab_address<'a>(seed: i32, guesses: impl Iterator<Item = &'a str>) -> String {
    let query = guesses.fold(Query::default().with("in", &seed), |query, guess| query.with("in", &guess));
    format!("#/lab/guess{query}")
}
