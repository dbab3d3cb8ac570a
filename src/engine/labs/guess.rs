//! The Guess assignment, whose text is exact.

use super::{Console, Outcome, Stop};
use crate::engine::games::guess::{Clue, secret};

/// The guesses so far, with their clues.
#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    pub seed: i32,
    pub guesses: Vec<(i32, Clue)>,
}

pub fn run(console: &mut Console) -> Result<(), Stop> {
    console.print("Enter a positive integer: ");
    let seed = console.next_int()?;
    console.println(&format!("Seed value is: {seed}"));

    let mut guesses = Vec::new();
    let ending = play(console, secret(seed), &mut guesses);
    console.report(Outcome::Guess(Search { seed, guesses }));
    ending
}

fn play(console: &mut Console, secret: i32, guesses: &mut Vec<(i32, Clue)>) -> Result<(), Stop> {
    loop {
        console.print("Guess my number between 1 and 100: ");
        let guess = console.next_int()?;
        let clue = Clue::of(secret, guess);
        guesses.push((guess, clue));
        console.println(&clue.text(guesses.len()));
        if clue == Clue::Correct {
            return Ok(());
        }
    }
}
