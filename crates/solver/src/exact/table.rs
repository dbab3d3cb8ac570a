//! The feedback table: the score that each guess gets against each possible secret.

use crate::code::{Code, Features};

/// A code's position in its board's ascending list.
pub(super) type GuessIndex = usize;

/// Guesses are handled 64 at a time, a bit each. The classic board's 1,296 fill this many blocks.
pub(super) const BLOCKS: usize = 21;

/// A set of guesses.
pub(super) type GuessSet = [u64; BLOCKS];

/// Scores are numbered. Four places allow 14, since three digits in place leave the fourth
/// nowhere else to go.
pub(super) const SCORES: usize = 14;

/// The number of the winning score, on any board.
pub(super) const WIN: usize = 0;

/// One row of the table, held in two forms: to look up one guess, and to work on 64 at once.
/// The alignment lets vector instructions read it straight from memory.
#[repr(C, align(16))]
pub(super) struct Secret {
    /// For each block and score, the guesses that get that score.
    pub(super) guesses_by_score: [[u64; SCORES]; BLOCKS],
    /// For each guess, its score.
    pub(super) scores: [u8; BLOCKS * 64],
    /// A set's key is the sum of its members' keys.
    pub(super) key: u64,
    /// This secret's index when it is played as a guess.
    pub(super) guess: GuessIndex,
    pub(super) code: Code,
}

/// For each feature, which guesses of one block have it.
type Holders = [u64; Features::BITS];

/// A row for each of `possible`, with a column for each of `codes`.
pub(super) fn build(codes: &[Code], possible: &[Code]) -> Vec<Secret> {
    let mut secrets = Vec::with_capacity(possible.len());
    for (guess, &code) in codes.iter().enumerate() {
        if possible.get(secrets.len()) == Some(&code) {
            secrets.push(Secret {
                guesses_by_score: [[0; SCORES]; BLOCKS],
                scores: [0; BLOCKS * 64],
                key: hash(guess as u64),
                guess,
                code,
            });
        }
    }
    for (block, guesses) in codes.chunks(64).enumerate() {
        let (mut placed, mut held) = ([0; Features::BITS], [0; Features::BITS]);
        for (bit, guess) in guesses.iter().enumerate() {
            let features = guess.features();
            for_each_bit(features.placed, |feature| placed[feature] |= 1 << bit);
            for_each_bit(features.held, |feature| held[feature] |= 1 << bit);
        }
        let all = u64::MAX >> (64 - guesses.len());
        for secret in &mut secrets {
            let features = secret.code.features();
            let misplaced = by_missing(features.placed, &placed, all);
            let absent = by_missing(features.held, &held, all);
            secret.fill(block, &misplaced, &absent);
        }
    }
    secrets
}

impl Secret {
    fn fill(&mut self, block: usize, misplaced: &[u64; 5], absent: &[u64; 5]) {
        let scores = &mut self.scores[block * 64..][..64];
        let mut score = WIN;
        for (misplaced, &guesses) in misplaced.iter().enumerate() {
            // A lone misplaced digit is always absent too.
            let fewest_absent = usize::from(misplaced == 1);
            for absent in &absent[fewest_absent..misplaced + 1] {
                self.guesses_by_score[block][score] = guesses & absent;
                for_each_bit(guesses & absent, |bit| scores[bit] = score as u8);
                score += 1;
            }
        }
    }
}

/// Sorts the guesses in `all` by how many of `features` they lack, from none to four.
fn by_missing(features: u64, holders: &Holders, all: u64) -> [u64; 5] {
    let mut missing = [all, 0, 0, 0, 0];
    for_each_bit(features, |feature| {
        let have = holders[feature];
        let [none, one, two, three, _] = missing;
        missing = [
            none & have,
            one & have | none & !have,
            two & have | one & !have,
            three & have | two & !have,
            three & !have,
        ];
    });
    missing
}

#[inline(always)]
pub(super) fn for_each_bit(mut bits: u64, mut visit: impl FnMut(usize)) {
    while bits != 0 {
        visit(bits.trailing_zeros() as usize);
        bits &= bits - 1;
    }
}

/// SplitMix64's output function.
fn hash(index: u64) -> u64 {
    let mut bits = (index + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
