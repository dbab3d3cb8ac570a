//! Games in which the player thinks of the secret, and the coach guesses. A move is the player's answer.
//!
//! A saved game holds only the answers, so which guess the coach makes in each position is pinned.

mod guess;
mod hangman;
mod mastermind;

pub(super) use self::{guess::ReversedGuess, hangman::ReversedHangman, mastermind::ReversedMastermind};
use super::{Review, ReviewedMove};

/// `exchanges` are each guess, how many secrets were possible before it, and its answer.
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
