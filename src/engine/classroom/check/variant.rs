//! The Guess program with known mistakes built in. To diagnose is to see which of them behaves as the student's does.

use super::Mistake::{self, *};
use crate::engine::{games::guess::Clue, java::Random};

/// A way to choose the secret.
#[derive(Debug)]
pub(super) struct Formula {
    pub mistakes: &'static [Mistake],
    /// As a message names it.
    pub description: &'static str,
    draw: RandomCall,
    plus: i32,
    /// How many draws are thrown away first.
    skipped: usize,
}

#[derive(Clone, Copy, Debug)]
enum RandomCall {
    Below(i32),
    ScaledDouble,
    Remainder,
}

const fn formula(
    mistakes: &'static [Mistake],
    description: &'static str,
    draw: RandomCall,
    plus: i32,
    skipped: usize,
) -> Formula {
    Formula { mistakes, description, draw, plus, skipped }
}

/// The right formula, then the wrong ones, likeliest first.
static FORMULAS: [Formula; 17] = [
    formula(&[], "`nextInt(100) + 1`", RandomCall::Below(100), 1, 0),
    formula(&[NoPlusOne], "`nextInt(100)`", RandomCall::Below(100), 0, 0),
    formula(&[WrongBound], "`nextInt(101)`", RandomCall::Below(101), 0, 0),
    formula(&[WrongBound], "`nextInt(99) + 1` or `nextInt(1, 100)`", RandomCall::Below(99), 1, 0),
    formula(&[WrongBound], "`nextInt(101) + 1`", RandomCall::Below(101), 1, 0),
    formula(&[WrongBound], "`nextInt(99)`", RandomCall::Below(99), 0, 0),
    formula(&[RedrawnEachGuess], "a new draw for each guess", RandomCall::Below(100), 1, 0),
    formula(&[RedrawnEachGuess], "a new draw for each guess", RandomCall::Below(100), 1, 1),
    formula(&[ExtraDraw], "a second call to `nextInt`", RandomCall::Below(100), 1, 1),
    formula(&[ScaledDouble], "`(int) (nextDouble() * 100) + 1`", RandomCall::ScaledDouble, 1, 0),
    formula(&[Remainder], "`Math.abs(nextInt()) % 100 + 1`", RandomCall::Remainder, 1, 0),
    formula(&[ExtraDraw, NoPlusOne], "a second call to `nextInt(100)`", RandomCall::Below(100), 0, 1),
    formula(&[ScaledDouble, NoPlusOne], "`(int) (nextDouble() * 100)`", RandomCall::ScaledDouble, 0, 0),
    formula(&[Remainder, NoPlusOne], "`Math.abs(nextInt()) % 100`", RandomCall::Remainder, 0, 0),
    formula(
        &[RedrawnEachGuess, NoPlusOne],
        "a new `nextInt(100)` for each guess",
        RandomCall::Below(100),
        0,
        0,
    ),
    formula(&[ExtraDraw, WrongBound], "a second call to `nextInt(101)`", RandomCall::Below(101), 0, 1),
    formula(&[ExtraDraw, ExtraDraw], "a third call to `nextInt`", RandomCall::Below(100), 1, 2),
];

impl Formula {
    pub(super) fn redraws(&self) -> bool {
        self.mistakes.contains(&RedrawnEachGuess)
    }

    /// The secret at each guess.
    fn secrets(&self, seed: i32) -> impl Iterator<Item = i32> {
        let mut random = Random::new(seed.into());
        let mut draw = move || match self.draw {
            RandomCall::Below(bound) => random.next_int_below(bound),
            RandomCall::ScaledDouble => (random.next_double() * 100.0) as i32,
            RandomCall::Remainder => random.next_int().wrapping_abs() % 100,
        };
        let first = (0..=self.skipped).fold(0, |_, _| draw() + self.plus);
        std::iter::successors(Some(first), move |&last| {
            Some(if self.redraws() { draw() + self.plus } else { last })
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Variant {
    pub formula: &'static Formula,
    pub swaps_hints: bool,
}

impl Variant {
    pub(super) const RIGHT: Self = Self { formula: &FORMULAS[0], swaps_hints: false };

    pub(super) fn all() -> impl Iterator<Item = Self> {
        FORMULAS.iter().flat_map(|formula| [false, true].map(|swaps_hints| Self { formula, swaps_hints }))
    }

    pub(super) fn mistake_count(self) -> usize {
        self.formula.mistakes.len() + usize::from(self.swaps_hints)
    }

    /// The secret at the first guess.
    pub(super) fn secret(self, seed: i32) -> i32 {
        self.formula.secrets(seed).next().unwrap_or_default()
    }

    /// What it answers to each guess, up to its win.
    pub(super) fn clues(self, seed: i32, guesses: &[i32]) -> Vec<Clue> {
        let mut clues = Vec::new();
        for (secret, &guess) in self.formula.secrets(seed).zip(guesses) {
            clues.push(if self.swaps_hints { Clue::of(guess, secret) } else { Clue::of(secret, guess) });
            if secret == guess {
                break;
            }
        }
        clues
    }
}
