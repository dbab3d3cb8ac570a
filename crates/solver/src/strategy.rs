//! The guesses that the computer makes in a reversed game, where the player holds the secret.
//!
//! They are quick enough for the page's thread. They must never change, because a saved game holds only the
//! player's answers.

use super::{Board, Code, Score, heuristic};

/// The most guesses that [`next_guess`] needs, on any board that a game offers.
pub const MAX_GUESSES: usize = 8;

/// Perfect play on the classic board. Each position with more than two possible codes has a line: the scores
/// so far, a colon, and the guess. It comes from `cargo run -p sameseed-solver --example strategy`.
const CLASSIC: &str = include_str!("classic-strategy.txt");

/// The most (guess, secret) pairs that are scored to choose one guess. It is small enough for the page's
/// thread.
const BUDGET: usize = 100_000;

/// The computer's next guess. Every guess in `history` must have come from this function, and `possible` must
/// be the codes that fit `history`.
pub fn next_guess(board: Board, history: &[(Code, Score)], possible: &[Code]) -> Code {
    if possible.len() <= 2 {
        return possible[0];
    }
    if board != Board::CLASSIC {
        return heuristic::best_guess_within(BUDGET, &board.codes(), possible, None);
    }
    let position = position_of(history);
    let guess = CLASSIC.lines().find_map(|line| line.strip_prefix(&position));
    guess.and_then(|guess| board.parse(guess).ok()).expect("every position is listed")
}

/// The prefix of this position's line in `classic-strategy.txt`.
pub fn position_of(history: &[(Code, Score)]) -> String {
    history.iter().map(|(_, score)| format!("{}{}", score.correct, score.placed)).collect::<String>() + ":"
}
