//! Branch and bound over sets of secrets.
//!
//! A function that takes a `limit` returns the exact total if that is below the limit. Otherwise
//! it stops as soon as it can, and returns a lower bound that is at least the limit.

use super::{
    memo::{Bound, Memo},
    merit::{self, MAX_MERIT, Merits},
    partition,
    symmetry::Symmetries,
    table::{BLOCKS, GuessIndex, SCORES, Secret, WIN, for_each_bit},
};
use crate::Board;

const NO_LIMIT: u32 = u32::MAX;

/// Below this many secrets, looking for symmetries costs more than it saves.
const MIN_SIZE_FOR_SYMMETRY: usize = 30;

/// The most secrets that three guesses can find.
const FOUND_IN_THREE: u32 = 1 + BRANCHES + BRANCHES * BRANCHES;
const BRANCHES: u32 = SCORES as u32 - 1;

/// Below this many secrets, one of them often tells all the others apart, so they are tried first.
const SMALL_SET: u32 = 9;

pub(super) struct Search {
    memo: Memo,
    symmetries: Symmetries,
}

/// A guess that has not been searched yet.
#[derive(Clone, Copy)]
struct Candidate {
    guess: GuessIndex,
    lower_bound: u32,
    /// The sum of the squared sizes of the guess's parts. Even splits are usually best, so the lowest is
    /// searched first.
    unevenness: u32,
}

impl Search {
    pub(super) fn new(board: Board) -> Self {
        Self { memo: Memo::new(), symmetries: Symmetries::new(board) }
    }

    /// The best guess and its total. Among equals it prefers a guess that could win.
    pub(super) fn best_guess(&mut self, set: &[&Secret]) -> (GuessIndex, u32) {
        let (best, total) = self.best_below(set, NO_LIMIT).expect("any possible code makes progress");
        if partition::sizes(set, best)[WIN] == 0 {
            let distinct = self.symmetries.distinct_guesses(set);
            for &&Secret { guess, .. } in set {
                if distinct[guess / 64] >> (guess % 64) & 1 == 1
                    && self.try_guess(set, guess, MAX_MERIT, total + 1) == total
                {
                    return (guess, total);
                }
            }
        }
        (best, total)
    }

    pub(super) fn total_with(&mut self, set: &[&Secret], guess: GuessIndex) -> u32 {
        self.try_guess(set, guess, MAX_MERIT, NO_LIMIT)
    }

    /// The best guess and its total, if that is below `limit`.
    fn best_below(&mut self, set: &[&Secret], mut limit: u32) -> Option<(GuessIndex, u32)> {
        let merits = Merits::of(set);
        let top_merit = merits.highest();
        let distinct = if set.len() >= MIN_SIZE_FOR_SYMMETRY {
            self.symmetries.distinct_guesses(set)
        } else {
            [u64::MAX; BLOCKS]
        };
        let mut best = None;
        // A guess of merit 1 always gets the same score, and so tells nothing.
        for merit in (2..top_merit + 1).rev() {
            let lower_bound = 3 * set.len() as u32 - merit;
            if lower_bound >= limit {
                break;
            }
            let guesses = merits.select(merit, distinct);
            let mut queue = Vec::new();
            for (block, &bits) in guesses.iter().enumerate() {
                for_each_bit(bits, |bit| {
                    let candidate = Candidate::new(set, block * 64 + bit, top_merit);
                    if candidate.lower_bound < limit {
                        queue.push(candidate);
                    }
                });
            }
            while let Some(guess) = take_next(&mut queue, limit) {
                let total = self.try_guess(set, guess, top_merit, limit);
                if total < limit {
                    limit = total;
                    best = Some((guess, total));
                }
            }
        }
        best
    }

    /// The total when `guess` is played first. No guess has more than `top_merit` against `set`.
    fn try_guess(&mut self, set: &[&Secret], guess: GuessIndex, top_merit: u32, limit: u32) -> u32 {
        let mut buffer = set.to_vec();
        let parts = partition::split(set, guess, &mut buffer);
        let mut total = set.len() as u32;
        let mut bounds = [Bound::at_least(0); SCORES];
        for (part, bound) in parts.iter().zip(&mut bounds) {
            *bound = Bound::at_least(lower_bound(part.len() as u32, top_merit));
            total += bound.total;
        }
        // The cheap estimates rule out most guesses, so estimate every part before searching any.
        for (part, bound) in parts.iter().zip(&mut bounds) {
            if total >= limit {
                return total;
            }
            total -= bound.total;
            *bound = self.estimate(part);
            total += bound.total;
        }
        for (part, bound) in parts.iter().zip(&bounds) {
            if total >= limit {
                return total;
            }
            if !bound.exact {
                total -= bound.total;
                total += self.solve(part, limit - total);
            }
        }
        total
    }

    /// A bound that needs no recursion.
    fn estimate(&mut self, set: &[&Secret]) -> Bound {
        let size = set.len() as u32;
        if size <= 2 {
            return Bound::exactly(2 * size - 1);
        }
        let key = Memo::key(set);
        if let Some(known) = self.memo.get(key) {
            return known;
        }
        let mut merit = if size < SMALL_SET { merit::highest_within(set) } else { 0 };
        // A guess that cannot win has no more merit than there are secrets.
        if merit < size {
            merit = Merits::of(set).highest();
        }
        // If the merit is at least the size, no part has more than two secrets, so the lower bound is exact.
        let bound = Bound { total: lower_bound(size, merit), exact: merit >= size };
        self.memo.insert(key, bound);
        bound
    }

    /// The total of a set whose estimate was not exact.
    fn solve(&mut self, set: &[&Secret], limit: u32) -> u32 {
        let bound = match self.best_below(set, limit) {
            Some((_, total)) => Bound::exactly(total),
            None => Bound::at_least(limit),
        };
        self.memo.insert(Memo::key(set), bound);
        bound.total
    }
}

impl Candidate {
    fn new(set: &[&Secret], guess: GuessIndex, top_merit: u32) -> Self {
        let mut candidate = Self { guess, lower_bound: set.len() as u32, unevenness: 0 };
        for &size in &partition::sizes(set, guess)[WIN + 1..SCORES] {
            let size = u32::from(size);
            candidate.lower_bound += lower_bound(size, top_merit);
            candidate.unevenness += size * size;
        }
        candidate
    }
}

/// Drops the guesses that cannot get below `limit`, then removes and returns the most promising one.
fn take_next(queue: &mut Vec<Candidate>, limit: u32) -> Option<GuessIndex> {
    queue.retain(|candidate| candidate.lower_bound < limit);
    let (at, _) = queue.iter().enumerate().min_by_key(|(_, candidate)| candidate.unevenness)?;
    Some(queue.swap_remove(at).guess)
}

/// A lower bound on the total for `size` secrets, when no guess has more than `merit` against them. The three
/// terms count first and second guesses, third guesses, and fourth guesses.
#[inline(always)]
fn lower_bound(size: u32, merit: u32) -> u32 {
    (2 * size).saturating_sub(1) + (size + 1).saturating_sub(merit) + size.saturating_sub(FOUND_IN_THREE)
}
