//! Guesses that need no search, because a renaming turns them into a lower guess.
//!
//! If swapping some places and digits maps a set of secrets onto itself, a guess and its image
//! cost the same. The symmetries are found in the set, so no history is needed. Missing one
//! costs time and never changes the result.

use std::cell::OnceCell;

use super::table::{BLOCKS, GuessSet, Secret};
use crate::{Board, Code};

/// The ways to swap places in pairs, as the place that each one takes its digit from.
const PLACE_SWAPS: [[u8; 4]; 10] = [
    [0, 1, 2, 3],
    [1, 0, 2, 3],
    [2, 1, 0, 3],
    [0, 2, 1, 3],
    [3, 1, 2, 0],
    [0, 3, 2, 1],
    [0, 1, 3, 2],
    [1, 0, 3, 2],
    [2, 3, 0, 1],
    [3, 2, 1, 0],
];

/// A code with four places, the unused ones holding 0.
type Digits = [u8; 4];

/// A swap of places, of two digits, or of both.
struct Renaming {
    places: [u8; 4],
    digits: [u8; 8],
    /// The guesses that this renaming does not map to a lower guess, computed when first needed.
    keeps: OnceCell<GuessSet>,
}

impl Renaming {
    /// The renamed code as a number in base 8, which orders codes as the board does.
    #[inline(always)]
    fn apply(&self, code: Digits) -> usize {
        let digit = |place: usize| self.digits[usize::from(code[usize::from(self.places[place] & 3)] & 7)];
        number([digit(0), digit(1), digit(2), digit(3)])
    }

    fn keeps(&self, codes: &[Digits]) -> &GuessSet {
        self.keeps.get_or_init(|| {
            let mut keeps = [0; BLOCKS];
            for (guess, &code) in codes.iter().enumerate() {
                keeps[guess / 64] |= u64::from(self.apply(code) >= number(code)) << (guess % 64);
            }
            keeps
        })
    }
}

#[inline(always)]
fn number([a, b, c, d]: Digits) -> usize {
    usize::from(a) << 9 | usize::from(b) << 6 | usize::from(c) << 3 | usize::from(d)
}

pub(super) struct Symmetries {
    codes: Vec<Digits>,
    renamings: Vec<Renaming>,
}

impl Symmetries {
    pub(super) fn new(board: Board) -> Self {
        let mut renamings = Vec::new();
        for places in PLACE_SWAPS {
            if (board.places()..4).any(|unused| places[usize::from(unused)] != unused) {
                continue;
            }
            let mut swap_digits = |a: u8, b: u8| {
                let mut digits = [0, 1, 2, 3, 4, 5, 6, 7];
                digits.swap(a.into(), b.into());
                renamings.push(Renaming { places, digits, keeps: OnceCell::new() });
            };
            swap_digits(0, 0);
            for a in 1..board.digits() + 1 {
                for b in 1..a {
                    swap_digits(a, b);
                }
            }
        }
        Self { codes: board.codes().iter().map(padded).collect(), renamings }
    }

    /// A set of guesses that holds the lowest of each class of equivalent ones.
    pub(super) fn distinct_guesses(&self, set: &[&Secret]) -> GuessSet {
        let mut members = [0u64; 64];
        for secret in set {
            let member = number(self.codes[secret.guess]);
            members[member / 64] |= 1 << (member % 64);
        }
        let mut distinct = [u64::MAX; BLOCKS];
        // The first renaming changes nothing.
        'renamings: for renaming in &self.renamings[1..] {
            for secret in set {
                let image = renaming.apply(self.codes[secret.guess]);
                if members[image / 64] >> (image % 64) & 1 == 0 {
                    continue 'renamings;
                }
            }
            for (distinct, keeps) in distinct.iter_mut().zip(renaming.keeps(&self.codes)) {
                *distinct &= keeps;
            }
        }
        distinct
    }
}

fn padded(code: &Code) -> Digits {
    let mut digits = [0; 4];
    digits[..code.digits().len()].copy_from_slice(code.digits());
    digits
}
