//! The Guess assignment. Its output must match the Java original byte for byte.

use sameseed_base::guess::{Clue, secret};

use super::{Console, LabResult, Stop};

pub const SEED_PROMPT: &str = "Enter a positive integer: ";
pub const SEED_ECHO: &str = "Seed value is: ";
pub const GUESS_PROMPT: &str = "Guess my number between 1 and 100: ";

/// The guesses so far, with their clues.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempts {
    pub seed: i32,
    pub guesses: Vec<(i32, Clue)>,
}

pub fn run(console: &mut Console) -> Result<(), Stop> {
    console.print(SEED_PROMPT);
    let seed = console.next_int()?;
    console.println(&format!("{SEED_ECHO}{seed}"));

    let mut guesses = Vec::new();
    let ending = play(console, secret(seed), &mut guesses);
    console.report(LabResult::Guess(Attempts { seed, guesses }));
    ending
}

fn play(console: &mut Console, secret: i32, guesses: &mut Vec<(i32, Clue)>) -> Result<(), Stop> {
    loop {
        console.print(GUESS_PROMPT);
        let guess = console.next_int()?;
        let clue = Clue::of(secret, guess);
        guesses.push((guess, clue));
        console.println(&clue.text(guesses.len()));
        if clue == Clue::Correct {
            return Ok(());
        }
    }
}
