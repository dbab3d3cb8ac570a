//! Guess: find a number from 1 to 100, told only "higher" or "lower".

use std::ops::RangeInclusive;

use sameseed_base::{
    guess::{Clue, RANGE, secret},
    icon::Icon,
    printf, scanner,
    text::counted,
};

use super::{
    Game, Kind, Mark, Mode, Notes, Puzzle, Refusal, Review, ReviewedMove, Setting, Stages, Unit,
    board::BoardView,
    evil::{Adversary, with_dodges},
    game::{Answer, Coach, Effect},
    keyboard::{Draft, Entry, Key, KeyState, Keyboard},
    reversed::ReversedGuess,
};

pub static GUESS: Kind = Kind {
    name: "guess",
    title: "Guess",
    summary: "Find the number from 1 to 100. Your seed picks it, just as java.util.Random does.",
    icon: Icon {
        tint: "M20 27h14v8H20Z",
        ink: "M4 31h40M8 27v8m32-8v8M22 12c0-7 10-7 10-1 0 4-5 3-5 8m0 4h.1",
    },
    rules: &[
        "Find the number from 1 to 100. Each guess is told whether to go higher or lower.",
        "Find the number from 1 to 100, if you can: it is not chosen yet, and each true clue leaves as many numbers as it can.",
        "Think of a number from 1 to 100. The coach guesses, and you answer higher, lower or correct.",
    ],
    unit: Unit::Guesses,
    limit: |settings| (settings.mode == Mode::Evil).then_some(8),
    settings: &[Setting::MODE],
    own: None,
    needs_words: false,
    stages: Stages::One(Guess::deal),
};

pub(crate) struct Guess {
    secret: i32,
    guesses: Vec<i32>,
    adversary: Option<Adversary<i32>>,
}

impl Guess {
    fn deal(puzzle: &Puzzle) -> Box<dyn Game> {
        if puzzle.settings.mode == Mode::Reversed {
            return Box::new(ReversedGuess::new(puzzle));
        }
        let adversary = Adversary::of(puzzle, || RANGE.collect());
        Box::new(Self { secret: secret(puzzle.seed.value()), guesses: Vec::new(), adversary })
    }

    fn clues(&self) -> impl Iterator<Item = (i32, Clue)> {
        self.guesses.iter().map(|&guess| (guess, Clue::of(self.secret, guess)))
    }

    /// The numbers that fit the clues so far.
    fn possible(&self) -> RangeInclusive<i32> {
        self.clues().fold(RANGE, |possible, (guess, clue)| clue.narrow(possible, guess))
    }
}

impl Game for Guess {
    fn invitation(&self) -> String {
        "Guess my number between 1 and 100.".into()
    }

    fn board(&self, _: &Notes) -> BoardView {
        BoardView::NumberLine { possible: self.possible(), clues: self.clues().collect() }
    }

    fn keyboard(&self, _: &Notes, draft: &Draft) -> Keyboard {
        let row = |digits: &str| {
            digits
                .matches(|_| true)
                .map(|digit| Key::typing(digit, KeyState::Marked(Mark::Unknown), draft, 3))
                .collect()
        };
        Keyboard::typing(Entry::Digits, "1 to 100", vec![row("12345"), row("67890")], draft)
    }

    fn guess(&mut self, text: &str) -> Result<Answer, Refusal> {
        let guess = scanner::int(text)?;
        if !RANGE.contains(&guess) {
            return Err(Refusal::OutOfRange(guess));
        }
        if self.guesses.contains(&guess) {
            return Err(Refusal::Repeated(guess.to_string()));
        }
        if let Some(adversary) = &mut self.adversary {
            self.secret = adversary.dodge(&|&secret| (secret != guess).then_some(u64::from(secret > guess)));
        }
        self.guesses.push(guess);
        let clue = Clue::of(self.secret, guess);
        let effect = if clue == Clue::Correct { Effect::Solved } else { Effect::Miss };
        Ok(Answer { effect, feedback: clue.text(self.guesses.len()) })
    }

    fn disclosure(&self) -> String {
        format!("The number was {}.", self.secret)
    }
}

impl Coach for Guess {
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
        let mut moves = Vec::new();
        for (guess, clue) in self.clues() {
            let (low, high) = (*possible.start(), *possible.end());
            let halves = (2 * guess - low - high).abs() <= 1;
            moves.push(ReviewedMove::new(
                guess,
                (high - low + 1) as usize,
                (!halves).then(|| middle(&possible).to_string()),
            ));
            possible = clue.narrow(possible, guess);
        }
        let by_secret: Vec<usize> = RANGE.map(guesses_by_halving).collect();
        let (made, most) = (Unit::Guesses.count(self.guesses.len()), by_secret.iter().max().unwrap_or(&0));
        let summary = match self.adversary {
            Some(_) => format!("You made {made}. Halving corners it in {most}."),
            None => format!(
                "You made {made}. Halving finds this number in {}. It needs at most {most}, and {} on average.",
                guesses_by_halving(self.secret),
                printf::fixed(by_secret.iter().sum::<usize>() as f64 / by_secret.len() as f64, 1),
            ),
        };
        with_dodges(Review::new(summary, moves), self.adversary.as_ref())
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
