//! Guess: find a number from 1 to 100, told only "higher" or "lower".

use std::{cmp::Ordering, ops::RangeInclusive};

use super::{
    Game, Refusal, Review, Step, Unit,
    game::{Answer, Effect},
};
use crate::engine::{
    java::{Random, printf, scanner},
    text::counted,
};

pub const RANGE: RangeInclusive<i32> = 1..=100;

/// `new Random(seed).nextInt(100) + 1`.
pub fn secret(seed: i32) -> i32 {
    Random::new(seed.into()).next_int_below(100) + 1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    Higher,
    Lower,
    Correct,
}

impl Clue {
    pub fn of(secret: i32, guess: i32) -> Self {
        match secret.cmp(&guess) {
            Ordering::Greater => Self::Higher,
            Ordering::Less => Self::Lower,
            Ordering::Equal => Self::Correct,
        }
    }

    /// The assignment's exact words, after this many guesses.
    pub fn text(self, guesses: usize) -> String {
        match self {
            Self::Higher => "Guess a higher number".into(),
            Self::Lower => "Guess a lower number".into(),
            Self::Correct => format!("GOT IT IN {guesses} GUESSES!!"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Guess {
    secret: i32,
    guesses: Vec<i32>,
}

impl Guess {
    pub(super) fn new(seed: i32) -> Self {
        Self { secret: secret(seed), guesses: Vec::new() }
    }

    pub fn clues(&self) -> impl Iterator<Item = (i32, Clue)> {
        self.guesses.iter().map(|&guess| (guess, Clue::of(self.secret, guess)))
    }

    /// The numbers that fit the clues so far.
    pub fn possible(&self) -> RangeInclusive<i32> {
        self.clues().fold(RANGE, narrowed)
    }
}

impl Game for Guess {
    fn guess(&mut self, text: &str) -> Result<Answer, Refusal> {
        let guess = scanner::int(text)?;
        if !RANGE.contains(&guess) {
            return Err(Refusal::OutOfRange(guess));
        }
        if self.guesses.contains(&guess) {
            return Err(Refusal::Repeated(guess.to_string()));
        }
        self.guesses.push(guess);
        let clue = Clue::of(self.secret, guess);
        let effect = if clue == Clue::Correct { Effect::Solved } else { Effect::Miss };
        Ok(Answer { effect, feedback: clue.text(self.guesses.len()) })
    }

    fn disclosure(&self) -> String {
        format!("The number was {}.", self.secret)
    }

    fn hint(&self) -> String {
        let possible = self.possible();
        let (low, high, middle) = (possible.start(), possible.end(), middle(&possible));
        if low == high {
            return format!("Try {middle}. It is the only number left.");
        }
        let left = counted((high - middle) as usize, "number", "numbers");
        format!("Try {middle}. It halves {low} to {high}, so that at most {left} can be left.")
    }

    fn review(&self) -> Review {
        let mut possible = RANGE;
        let mut steps = Vec::new();
        for (guess, clue) in self.clues() {
            let (low, high) = (*possible.start(), *possible.end());
            let halves = (2 * guess - low - high).abs() <= 1;
            steps.push(Step {
                played: guess.to_string(),
                possible: (high - low + 1) as usize,
                better: (!halves).then(|| middle(&possible).to_string()),
                cost: None,
            });
            possible = narrowed(possible, (guess, clue));
        }
        let by_secret: Vec<usize> = RANGE.map(guesses_by_halving).collect();
        let summary = format!(
            "You made {}. Halving finds this number in {}. It needs at most {}, and {} on average.",
            Unit::Guesses.count(self.guesses.len()),
            guesses_by_halving(self.secret),
            by_secret.iter().max().unwrap_or(&0),
            printf::fixed(by_secret.iter().sum::<usize>() as f64 / by_secret.len() as f64, 1),
        );
        Review { summary, steps }
    }
}

fn narrowed(range: RangeInclusive<i32>, (guess, clue): (i32, Clue)) -> RangeInclusive<i32> {
    let (low, high) = range.into_inner();
    match clue {
        Clue::Higher => low.max(guess + 1)..=high,
        Clue::Lower => low..=high.min(guess - 1),
        Clue::Correct => guess..=guess,
    }
}

fn middle(range: &RangeInclusive<i32>) -> i32 {
    range.start().midpoint(*range.end())
}

fn guesses_by_halving(secret: i32) -> usize {
    let (mut range, mut guesses) = (RANGE, 1);
    while middle(&range) != secret {
        let guess = middle(&range);
        range = narrowed(range, (guess, Clue::of(secret, guess)));
        guesses += 1;
    }
    guesses
}
