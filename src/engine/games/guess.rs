//! Guess: find a number from 1 to 100, told only "higher" or "lower".

use std::cmp::Ordering;

use crate::engine::java::Random;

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

    /// The assignment's exact words, after this many guesses.
    pub fn text(self, guesses: usize) -> String {
        match self {
            Self::Higher => "Guess a higher number".into(),
            Self::Lower => "Guess a lower number".into(),
            Self::Correct => format!("GOT IT IN {guesses} GUESSES!!"),
        }
    }
}
