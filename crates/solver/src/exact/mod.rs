//! The guess that needs the fewest guesses on average, by exhaustive search.
//!
//! Costs are totals: the guesses needed for each possible secret, added up. That keeps them
//! whole numbers. `docs/solver.md` explains the method.

mod memo;
mod merit;
mod partition;
mod search;
mod symmetry;
mod table;

use super::{Board, Code};
use search::Search;
use table::{GuessIndex, Secret};

/// The number of guesses that perfect play needs, summed over every secret. This searches the whole game,
/// without the stored opening. Returns `None` for a board with more places or digits than the classic one.
pub fn fewest_total_guesses(board: Board) -> Option<u32> {
    let fits = board.places() <= Board::CLASSIC.places() && board.digits() <= Board::CLASSIC.digits();
    fits.then(|| {
        let codes = board.codes();
        let (_, total) = ExactSolver::new(board, &codes).best_guess(&codes);
        total
    })
}

/// Answers questions about one position, and about any that can follow from it.
pub(super) struct ExactSolver {
    codes: Vec<Code>,
    secrets: Vec<Secret>,
    search: Search,
}

impl ExactSolver {
    /// The board must be no larger than the classic one. Here and below, `possible` is in
    /// ascending order and not empty.
    pub(super) fn new(board: Board, possible: &[Code]) -> Self {
        let codes = board.codes();
        Self { secrets: table::build(&codes, possible), search: Search::new(board), codes }
    }

    /// The best guess and its total. Among equals it prefers a guess that could win.
    pub(super) fn best_guess(&mut self, possible: &[Code]) -> (Code, u32) {
        let (guess, total) = self.search.best_guess(&select(&self.secrets, possible));
        (self.codes[guess], total)
    }

    /// The total when `guess`, a code of the board, is played now and the rest is perfect.
    pub(super) fn total_with(&mut self, possible: &[Code], guess: Code) -> u32 {
        let guess: GuessIndex = self.codes.partition_point(|&code| code < guess);
        self.search.total_with(&select(&self.secrets, possible), guess)
    }
}

fn select<'a>(secrets: &'a [Secret], possible: &[Code]) -> Vec<&'a Secret> {
    let mut set = Vec::with_capacity(possible.len());
    for secret in secrets {
        if possible.get(set.len()) == Some(&secret.code) {
            set.push(secret);
        }
    }
    set
}
