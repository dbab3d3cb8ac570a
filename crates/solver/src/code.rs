//! A row of digits: a secret or a guess.

use std::fmt::{self, Write};

use super::Score;

pub(super) const MAX_PLACES: usize = 5;
pub(super) const MAX_DIGITS: usize = 8;

/// A secret or a guess. Only a [`Board`](super::Board) makes one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Code {
    digits: [u8; MAX_PLACES],
    places: u8,
}

impl Code {
    pub(super) fn from_fn(places: u8, mut digit_at: impl FnMut(usize) -> u8) -> Self {
        let mut digits = [0; MAX_PLACES];
        for (place, digit) in digits[..usize::from(places)].iter_mut().enumerate() {
            *digit = digit_at(place);
        }
        Self { digits, places }
    }

    /// The digits from left to right, as numbers from 1 to 8.
    pub fn digits(&self) -> &[u8] {
        &self.digits[..usize::from(self.places)]
    }

    /// The score that `guess` gets when this code is the secret.
    pub fn score(self, guess: Self) -> Score {
        Score::of(self.digits(), guess.digits())
    }

    pub(super) fn repeated_digit(self) -> Option<u8> {
        let mut seen = 0u16;
        for &digit in self.digits() {
            if seen & 1 << digit != 0 {
                return Some(digit);
            }
            seen |= 1 << digit;
        }
        None
    }

    pub(super) fn features(self) -> Features {
        let mut features = Features { placed: 0, held: 0 };
        for (place, &digit) in self.digits().iter().enumerate() {
            let first = 1 << (usize::from(digit - 1) * MAX_PLACES);
            features.placed |= first << place;
            // The carry runs past the bits of earlier copies and stops at the first free one.
            features.held |= features.held + first;
        }
        features
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits().iter().try_for_each(|digit| f.write_char(char::from(b'0' + digit)))
    }
}

/// A code as two sets of facts, so that a score is the number of facts that two codes share.
#[derive(Clone, Copy)]
pub(super) struct Features {
    /// A bit for each "digit d stands at place p". Shared bits count towards `Score::placed`.
    pub(super) placed: u64,
    /// A bit for each "digit d occurs more than k times". Shared bits count towards `Score::correct`.
    pub(super) held: u64,
}

impl Features {
    /// How many bits of each set are in use.
    pub(super) const BITS: usize = MAX_PLACES * MAX_DIGITS;
}
