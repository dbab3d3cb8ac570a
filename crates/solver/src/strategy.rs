//! The coach's own guesses, for a reversed game. They need no search, and never change: saved games hold only the answers.

use super::{Board, Code, Score, heuristic};

/// What [`next_guess`] needs at worst, on any board that a game offers.
pub const MOST_GUESSES: usize = 8;

/// A line for each position of perfect play that has more than two codes left: its scores, then the guess.
/// `cargo run --example strategy` wrote it.
const CLASSIC: &str = include_str!("classic-strategy.txt");

/// Pairs of guess and secret that one choice may score: few enough for the page's thread.
const BUDGET: usize = 100_000;

/// `history` holds only earlier guesses from here, and `possible` the codes that fit it.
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

/// How a line of the strategy starts.
pub fn position_of(history: &[(Code, Score)]) -> String {
    history.iter().map(|(_, score)| format!("{}{}", score.correct, score.placed)).collect::<String>() + ":"
}
