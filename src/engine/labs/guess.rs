//! The Guess assignment, whose text is exact.

use super::{Console, Stop};
use crate::engine::games::guess::{Clue, secret};

pub fn run(console: &mut Console) -> Result<(), Stop> {
    console.print("Enter a positive integer: ");
    let seed = console.next_int()?;
    console.println(&format!("Seed value is: {seed}"));
    let secret = secret(seed);

    let mut guesses = 0;
    loop {
        console.print("Guess my number between 1 and 100: ");
        let clue = Clue::of(secret, console.next_int()?);
        guesses += 1;
        console.println(&clue.text(guesses));
        if clue == Clue::Correct {
            return Ok(());
        }
    }
}
