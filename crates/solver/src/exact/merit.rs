//! A lower bound for every guess at once.
//!
//! A guess's *merit* is the number of different scores that it can get, plus one if it could win.
//! The next guess finds at most one secret per score, and every other secret needs a third, so
//! `n` secrets cost at least `3n - merit` guesses.

use super::table::{BLOCKS, GuessSet, SCORES, Secret, WIN};

pub(super) const MAX_MERIT: u32 = SCORES as u32 + 1;

/// Every guess's merit against one set. A block holds 64 merits as four words, one per binary digit.
pub(super) struct Merits {
    blocks: [[u64; 4]; BLOCKS],
}

impl Merits {
    pub(super) fn of(set: &[&Secret]) -> Self {
        let mut blocks = [[0; 4]; BLOCKS];
        for (block, merits) in blocks.iter_mut().enumerate() {
            *merits = count(&scores_seen(set, block));
        }
        Self { blocks }
    }

    pub(super) fn highest(&self) -> u32 {
        let mut highest = 0;
        for &[ones, twos, fours, eights] in &self.blocks {
            // From the top digit down, keep the guesses that have it, if any does.
            let (mut leaders, mut merit) = (u64::MAX, 0);
            for digit in [eights, fours, twos, ones] {
                merit *= 2;
                if leaders & digit != 0 {
                    leaders &= digit;
                    merit += 1;
                }
            }
            highest = highest.max(merit);
        }
        highest
    }

    /// The subset of `guesses` that have exactly this merit.
    pub(super) fn select(&self, merit: u32, mut guesses: GuessSet) -> GuessSet {
        let unless = |digit: u32| u64::from(merit >> digit & 1).wrapping_sub(1);
        let flips = [unless(0), unless(1), unless(2), unless(3)];
        for (guesses, [ones, twos, fours, eights]) in guesses.iter_mut().zip(&self.blocks) {
            *guesses &= (ones ^ flips[0]) & (twos ^ flips[1]) & (fours ^ flips[2]) & (eights ^ flips[3]);
        }
        guesses
    }
}

/// The highest merit among the guesses that could win. For a small set this is far cheaper
/// than [`Merits`].
pub(super) fn highest_within(set: &[&Secret]) -> u32 {
    let mut most_scores = 0;
    for guess in set {
        let mut seen = 0u32;
        for secret in set {
            seen |= 1 << guess.scores[secret.guess];
        }
        most_scores = most_scores.max(seen.count_ones());
        if most_scores as usize == set.len() {
            break;
        }
    }
    most_scores + 1
}

/// For each score, the guesses of one block that get it from some secret.
#[inline(always)]
fn scores_seen(set: &[&Secret], block: usize) -> [u64; SCORES] {
    let mut seen = [0; SCORES];
    for secret in set {
        let guesses = &secret.guesses_by_score[block];
        for (seen, guesses) in seen.iter_mut().zip(guesses) {
            *seen |= guesses;
        }
    }
    seen
}

/// Counts the scores seen in each of the 64 bit positions. The winning score counts twice.
#[inline(always)]
fn count(seen: &[u64; SCORES]) -> [u64; 4] {
    let (ones, twos_a) = add(seen[1], seen[2], seen[3]);
    let (ones, twos_b) = add(ones, seen[4], seen[5]);
    let (ones, twos_c) = add(ones, seen[6], seen[7]);
    let (ones, twos_d) = add(ones, seen[8], seen[9]);
    let (ones, twos_e) = add(ones, seen[10], seen[11]);
    let (ones, twos_f) = add(ones, seen[12], seen[13]);
    let (twos, fours_a) = add(seen[WIN], twos_a, twos_b);
    let (twos, fours_b) = add(twos, twos_c, twos_d);
    let (twos, fours_c) = add(twos, twos_e, twos_f);
    let (fours, eights) = add(fours_a, fours_b, fours_c);
    [ones, twos, fours, eights]
}

/// 64 full adders side by side: the sums and the carries.
#[inline(always)]
fn add(a: u64, b: u64, c: u64) -> (u64, u64) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}
