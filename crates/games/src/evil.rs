//! Evil mode, in which the secret is not chosen in advance. Each answer is consistent with the earlier ones,
//! and keeps as many secrets possible as it can.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use sameseed_base::text::grouped;

use super::{Mode, Puzzle, Review};

pub(super) struct Adversary<T> {
    possible: Vec<T>,
    /// Breaks ties between equally good answers, and picks the stand-in secret.
    rng: ChaCha8Rng,
    /// A note for each guess, shown in the review, that says how many secrets were kept.
    dodges: Vec<String>,
}

impl<T: Clone> Adversary<T> {
    /// Returns `None` unless the puzzle is in evil mode.
    pub fn of(puzzle: &Puzzle, secrets: impl FnOnce() -> Vec<T>) -> Option<Self> {
        (puzzle.settings.mode == Mode::Evil).then(|| Self {
            possible: secrets(),
            rng: puzzle.stream(7),
            dodges: Vec::new(),
        })
    }

    /// Keeps the secrets that give the most common answer, and returns one of them to stand in as the secret.
    /// `answer` maps a secret to the answer that it would give, or to `None` if the guess would win. A win is
    /// allowed only when no other answer is possible.
    pub fn dodge(&mut self, answer: &dyn Fn(&T) -> Option<u64>) -> T {
        let answers: Vec<Option<u64>> = self.possible.iter().map(answer).collect();
        let mut groups: Vec<(u64, usize)> = Vec::new();
        for &answer in answers.iter().flatten() {
            match groups.iter_mut().find(|group| group.0 == answer) {
                Some(group) => group.1 += 1,
                None => groups.push((answer, 1)),
            }
        }
        let most = groups.iter().map(|group| group.1).max();
        groups.retain(|group| Some(group.1) == most);
        let chosen = (!groups.is_empty()).then(|| groups[self.pick(groups.len())].0);

        let before = self.possible.len();
        let mut answers = answers.into_iter();
        self.possible.retain(|_| answers.next() == Some(chosen));
        self.dodges.push(match before {
            1 => "cornered".into(),
            _ => format!("kept {}", grouped(self.possible.len())),
        });
        let index = self.pick(self.possible.len());
        self.possible[index].clone()
    }

    fn pick(&mut self, count: usize) -> usize {
        // A `u32` has the same width on the host and in wasm, so both draw alike.
        self.rng.random_range(0..count as u32) as usize
    }
}

/// Adds the adversary's notes to a review, if the game has an adversary.
pub(super) fn with_dodges<T>(mut review: Review, adversary: Option<&Adversary<T>>) -> Review {
    if let Some(adversary) = adversary {
        review
            .summary
            .insert_str(0, "There was no secret: each answer was the one that kept the most alive. ");
        for (reviewed, dodge) in review.moves.iter_mut().zip(&adversary.dodges) {
            reviewed.note = Some(dodge.clone());
        }
        review.note_heading = "Dodge".into();
    }
    review
}
