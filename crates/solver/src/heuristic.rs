//! A good guess for boards that are not searched exactly.

use super::code::{Code, Features, MAX_PLACES};

/// The name of the rule that picks a guess where the search is not exact.
pub const HEURISTIC: &str = "fewest codes left on average";

/// The most (guess, secret) pairs that are scored to choose one guess. This bounds the time on any board.
const BUDGET: usize = 3_000_000;

/// A prime above the size of any board, so that stepping by it visits no code twice.
const STRIDE: usize = 50_021;

/// Scores are counted in a `SIDE` by `SIDE` table, indexed by `correct` and `placed`.
const SIDE: usize = MAX_PLACES + 1;

/// The guess that leaves the fewest of `possible` on average. Among equals, `played` comes first
/// and then a guess that could win. Where the budget does not cover all `codes`, it tries a
/// fixed sample of them.
pub(super) fn best_guess(codes: &[Code], possible: &[Code], played: Option<Code>) -> Code {
    best_guess_within(BUDGET, codes, possible, played)
}

pub(super) fn best_guess_within(
    budget: usize,
    codes: &[Code],
    possible: &[Code],
    played: Option<Code>,
) -> Code {
    let secrets: Vec<Features> = possible.iter().map(|code| code.features()).collect();
    let mut best = played.unwrap_or(possible[0]);
    let mut fewest = total_left(best, &secrets);
    for pool in [possible, codes] {
        for step in 0..pool.len().min(budget / 2 / secrets.len()) {
            let guess = pool[step * STRIDE % pool.len()];
            let left = total_left(guess, &secrets);
            if left < fewest {
                (best, fewest) = (guess, left);
            }
        }
    }
    best
}

/// The codes left after `guess`, summed over all secrets. A win leaves none.
fn total_left(guess: Code, secrets: &[Features]) -> u32 {
    let win = guess.digits().len() * (SIDE + 1);
    let guess = guess.features();
    let mut sizes = [0u32; SIDE * SIDE];
    for secret in secrets {
        let correct = (secret.held & guess.held).count_ones() as usize;
        let placed = (secret.placed & guess.placed).count_ones() as usize;
        sizes[correct * SIDE + placed] += 1;
    }
    sizes[win] = 0;
    sizes.iter().map(|size| size * size).sum()
}
