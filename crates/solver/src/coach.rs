//! Hints and reviews. Both work from the guesses and their scores, never from the secret.

use super::code::MAX_PLACES;
use super::exact::ExactSolver;
use super::{Board, Code, Score, heuristic, opening};

/// A suggested guess, and the reasons for it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Advice {
    pub guess: Code,
    /// The number of codes that fit every score so far. This is zero if the scores contradict each other.
    pub possible: usize,
    /// The most codes that can still fit after this guess.
    pub worst_case: usize,
    /// Whether the guess is itself one of the possible codes.
    pub could_win: bool,
    /// The average number of guesses still needed, including this one. `None` unless the search is exact.
    pub expected: Option<f64>,
}

/// How good one move was.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Assessment {
    /// The number of codes that were possible before the move.
    pub possible: usize,
    /// The number of codes still possible after the move. A win leaves one, the secret.
    pub left: usize,
    /// The best move. If the move played ties for best, this is that move.
    pub best: Code,
    /// How many more guesses the move needs on average than the best move. `None` unless the search is exact.
    pub cost: Option<f64>,
}

/// Each guess so far, with its score.
pub type History = [(Code, Score)];

/// The best next guess: the one that needs the fewest guesses on average on the classic board,
/// and the choice of [`HEURISTIC`](super::HEURISTIC) on any other. Among equals it prefers a
/// guess that could win.
pub fn advise(board: Board, history: &History) -> Advice {
    let codes = board.codes();
    let mut possible = codes.clone();
    for &(guess, score) in history {
        narrow(&mut possible, guess, score);
    }
    let (guess, total) = if possible.is_empty() {
        (codes[0], None)
    } else if board != Board::CLASSIC {
        (heuristic::best_guess(&codes, &possible, None), None)
    } else if possible.len() == codes.len() {
        let (guess, total) = opening::best();
        (guess, Some(total))
    } else {
        let (guess, total) = ExactSolver::new(board, &possible).best_guess(&possible);
        (guess, Some(total))
    };
    Advice {
        guess,
        possible: possible.len(),
        worst_case: largest_part(&possible, guess),
        could_win: possible.contains(&guess),
        expected: total.map(|total| average(total, &possible)),
    }
}

/// Judges each move by what could be known when it was made.
pub fn review(board: Board, history: &History) -> Vec<Assessment> {
    let codes = board.codes();
    let mut possible = codes.clone();
    // Each position's codes are a subset of the previous one's, so one solver and its memo serve them all.
    let mut solver = None;
    let mut steps = Vec::new();
    for &(guess, score) in history {
        let (best, lost) = if possible.is_empty() || !codes.contains(&guess) {
            (guess, None)
        } else if board != Board::CLASSIC {
            (heuristic::best_guess(&codes, &possible, Some(guess)), None)
        } else if possible.len() == codes.len() {
            let (best, least) = opening::best();
            (best, opening::total_with(guess).map(|total| total - least))
        } else {
            let solver = solver.get_or_insert_with(|| ExactSolver::new(board, &possible));
            let (best, least) = solver.best_guess(&possible);
            (best, Some(solver.total_with(&possible, guess) - least))
        };
        let before = possible.len();
        let cost = lost.map(|lost| average(lost, &possible));
        narrow(&mut possible, guess, score);
        steps.push(Assessment {
            possible: before,
            left: possible.len(),
            best: if lost == Some(0) { guess } else { best },
            cost,
        });
    }
    steps
}

fn narrow(possible: &mut Vec<Code>, guess: Code, score: Score) {
    possible.retain(|secret| secret.score(guess) == score);
}

fn average(total: u32, possible: &[Code]) -> f64 {
    f64::from(total) / possible.len() as f64
}

fn largest_part(possible: &[Code], guess: Code) -> usize {
    let mut sizes = [[0; MAX_PLACES + 1]; MAX_PLACES + 1];
    let mut largest = 0;
    for secret in possible {
        let score = secret.score(guess);
        let size = &mut sizes[usize::from(score.correct)][usize::from(score.placed)];
        *size += 1;
        largest = largest.max(*size);
    }
    largest
}
