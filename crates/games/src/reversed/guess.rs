//! Reversed Guess: the coach finds the player's number by binary search.

use std::ops::RangeInclusive;

use rand::RngExt;
use sameseed_base::guess::{Clue, RANGE};

use crate::{
    Game, Notes, Puzzle, Refusal, Review, Unit,
    board::BoardView,
    game::{Answer, Coach, Effect},
    keyboard::{Draft, Entry, Key, Keyboard, Press},
};

const ANSWERS: [(Clue, &str); 3] =
    [(Clue::Lower, "lower"), (Clue::Correct, "correct"), (Clue::Higher, "higher")];
const INSTRUCTIONS: &str = "Is your number higher or lower, or is that correct?";

pub struct ReversedGuess {
    clues: Vec<(i32, Clue)>,
    /// One bit for each turn, which says whether the coach rounds the midpoint up.
    rounding: u32,
}

impl ReversedGuess {
    pub fn new(puzzle: &Puzzle) -> Self {
        // Seed 0 always rounds down, like the binary search taught in class.
        let rounding = if puzzle.seed.value() == 0 { 0 } else { puzzle.stream(8).random() };
        Self { clues: Vec::new(), rounding }
    }

    fn possible(&self, turns: usize) -> RangeInclusive<i32> {
        self.clues[..turns].iter().fold(RANGE, |possible, &(guess, clue)| clue.narrow(possible, guess))
    }

    fn next_guess(&self) -> i32 {
        let (low, high) = self.possible(self.clues.len()).into_inner();
        (low + high + (self.rounding >> self.clues.len() & 1) as i32) / 2
    }

    fn contradiction(&self, guess: i32, clue: Clue) -> Refusal {
        let said = word_for(clue);
        Refusal::Contradiction(match self.clues.iter().rfind(|earlier| earlier.1 == clue.opposite()) {
            Some(&(bound, earlier)) => {
                format!(
                    "That contradicts “{}” for {bound}: no number is also {said} than {guess}.",
                    word_for(earlier)
                )
            }
            None => format!("No number from 1 to 100 is {said} than {guess}."),
        })
    }
}

impl Game for ReversedGuess {
    fn invitation(&self) -> String {
        format!("I guess {}. Think of a number from 1 to 100: is it higher or lower?", self.next_guess())
    }

    fn board(&self, _: &Notes) -> BoardView {
        BoardView::NumberLine { possible: self.possible(self.clues.len()), clues: self.clues.clone() }
    }

    fn keyboard(&self, _: &Notes, _: &Draft) -> Keyboard {
        let keys =
            ["Lower", "Correct", "Higher"].map(|face| Key::command(face, Press::Play(face.to_lowercase())));
        Keyboard::new(Entry::Text, "higher, lower, correct", vec![keys.into()])
    }

    fn guess(&mut self, text: &str) -> Result<Answer, Refusal> {
        let text = text.trim_end_matches(['.', '!']).to_lowercase();
        let meant = ANSWERS.iter().find(|(_, word)| !text.is_empty() && word.starts_with(&text));
        let (guess, clue) =
            (self.next_guess(), meant.ok_or_else(|| Refusal::NotAnAnswer(INSTRUCTIONS.into()))?.0);
        if clue.narrow(self.possible(self.clues.len()), guess).is_empty() {
            return Err(self.contradiction(guess, clue));
        }
        self.clues.push((guess, clue));
        Ok(match clue {
            Clue::Correct => Answer {
                effect: Effect::Solved,
                feedback: format!("I got it in {}!", Unit::Guesses.count(self.clues.len())),
            },
            _ => Answer { effect: Effect::Miss, feedback: format!("I guess {}.", self.next_guess()) },
        })
    }

    fn disclosure(&self) -> String {
        super::disclosure(
            "number",
            self.clues.last().filter(|last| last.1 == Clue::Correct).map(|last| last.0.to_string()),
        )
    }
}

impl Coach for ReversedGuess {
    fn hint(&self) -> String {
        let (low, high) = self.possible(self.clues.len()).into_inner();
        format!("I guess {}. It halves {low} to {high}. {INSTRUCTIONS}", self.next_guess())
    }

    fn review(&self) -> Review {
        let exchange = |(turn, &(guess, clue)): (usize, &(i32, Clue))| {
            (guess.to_string(), self.possible(turn).count(), word_for(clue).into())
        };
        super::review(
            "The coach halves what is left, so it needs at most 7 guesses.".into(),
            self.clues.iter().enumerate().map(exchange),
        )
    }
}

fn word_for(clue: Clue) -> &'static str {
    ANSWERS.iter().find(|answer| answer.0 == clue).map_or("", |answer| answer.1)
}
