//! Guess: find a number from 1 to 100, told only "higher" or "lower".

use std::{cmp::Ordering, ops::RangeInclusive};

use super::{
    Game, Kind, Notes, Refusal, Review, ReviewedMove, Stages, Unit,
    board::{BoardView, KeyPurpose, Keys},
    game::{Answer, Effect},
};
use crate::engine::{
    codebreaker::Solver,
    icon::Icon,
    java::{Random, printf, scanner},
    text::counted,
};

pub static GUESS: Kind = Kind {
    name: "guess",
    title: "Guess",
    summary: "Find the number from 1 to 100. Your seed picks it, just as java.util.Random does.",
    icon: Icon {
        tint: "M20 27h14v8H20Z",
        ink: "M4 31h40M8 27v8m32-8v8M22 12c0-7 10-7 10-1 0 4-5 3-5 8m0 4h.1",
    },
    rules: "Find the number from 1 to 100. Each guess is told whether to go higher or lower.",
    unit: Unit::Guesses,
    limit: |_| None,
    settings: &[],
    own: None,
    stages: Stages::One(|puzzle| {
        Box::new(Guess { secret: secret(puzzle.seed.value()), guesses: Vec::new() })
    }),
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

    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Higher => Self::Lower,
            Self::Lower => Self::Higher,
            Self::Correct => Self::Correct,
        }
    }

    /// What is left of the `possible` secrets once `guess` has had this clue. A contradiction leaves none.
    pub fn narrow(self, possible: RangeInclusive<i32>, guess: i32) -> RangeInclusive<i32> {
        let (low, high) = possible.into_inner();
        match self {
            Self::Higher => low.max(guess.saturating_add(1))..=high,
            Self::Lower => low..=high.min(guess.saturating_sub(1)),
            Self::Correct => low.max(guess)..=high.min(guess),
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

struct Guess {
    secret: i32,
    guesses: Vec<i32>,
}

impl Guess {
    fn clues(&self) -> impl Iterator<Item = (i32, Clue)> {
        self.guesses.iter().map(|&guess| (guess, Clue::of(self.secret, guess)))
    }

    /// The numbers that fit the clues so far.
    fn possible(&self) -> RangeInclusive<i32> {
        self.clues().fold(RANGE, |possible, (guess, clue)| clue.narrow(possible, guess))
    }
}

impl Game for Guess {
    fn invitation(&self) -> &'static str {
        "Guess my number between 1 and 100."
    }

    fn board(&self) -> BoardView {
        BoardView::NumberLine { possible: self.possible(), clues: self.clues().collect() }
    }

    fn keys(&self, _: &Notes) -> Keys {
        Keys::unmarked(KeyPurpose::Number, [])
    }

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

    fn hint(&self, _: &Solver) -> String {
        let possible = self.possible();
        let (low, high, middle) = (possible.start(), possible.end(), middle(&possible));
        if low == high {
            return format!("Try {middle}. It is the only number left.");
        }
        let left = counted((high - middle) as usize, "number", "numbers");
        format!("Try {middle}. It halves {low} to {high}, so that at most {left} can be left.")
    }

    fn review(&self, _: &Solver) -> Review {
        let mut possible = RANGE;
        let mut moves = Vec::new();
        for (guess, clue) in self.clues() {
            let (low, high) = (*possible.start(), *possible.end());
            let halves = (2 * guess - low - high).abs() <= 1;
            moves.push(ReviewedMove {
                played: guess.to_string(),
                possible: (high - low + 1) as usize,
                better: (!halves).then(|| middle(&possible).to_string()),
                cost: None,
            });
            possible = clue.narrow(possible, guess);
        }
        let by_secret: Vec<usize> = RANGE.map(guesses_by_halving).collect();
        let summary = format!(
            "You made {}. Halving finds this number in {}. It needs at most {}, and {} on average.",
            Unit::Guesses.count(self.guesses.len()),
            guesses_by_halving(self.secret),
            by_secret.iter().max().unwrap_or(&0),
            printf::fixed(by_secret.iter().sum::<usize>() as f64 / by_secret.len() as f64, 1),
        );
        Review { summary, moves }
    }
}

fn middle(range: &RangeInclusive<i32>) -> i32 {
    range.start().midpoint(*range.end())
}

fn guesses_by_halving(secret: i32) -> usize {
    let (mut range, mut guesses) = (RANGE, 1);
    while middle(&range) != secret {
        let guess = middle(&range);
        range = Clue::of(secret, guess).narrow(range, guess);
        guesses += 1;
    }
    guesses
}
