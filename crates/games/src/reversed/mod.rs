//! Games in which the player thinks of the secret, and the coach guesses. A move is the player's answer.
//!
//! A saved game holds only the answers, so the coach's guess in each position must never change.

mod guess;
mod hangman;
mod mastermind;

pub(super) use self::{guess::ReversedGuess, hangman::ReversedHangman, mastermind::ReversedMastermind};
use super::{Review, ReviewedMove};

/// Builds a review. Each exchange is a guess, the number of secrets possible before it, and the player's
/// answer.
fn review(summary: String, exchanges: impl Iterator<Item = (String, usize, String)>) -> Review {
    let reviewed = |(guess, possible, answer)| ReviewedMove {
        note: Some(answer),
        ..ReviewedMove::new(guess, possible, None)
    };
    Review { summary, moves: exchanges.map(reviewed).collect(), note_heading: "Answer".into() }
}

/// `secret` is `None` if the player gave up.
fn disclosure(noun: &str, secret: Option<String>) -> String {
    secret.map_or_else(
        || format!("Your {noun} stays your secret."),
        |secret| format!("Your {noun} was {secret}."),
    )
}
