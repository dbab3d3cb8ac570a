//! Reversed Mastermind: the coach guesses codes, and the player scores them.

use sameseed_base::text::counted;
use sameseed_solver::{Board, Code, Score, strategy};

use crate::{
    Game, Mark, Notes, Puzzle, Refusal, Review, Unit,
    board::{BoardView, GuessRow},
    game::{Answer, Coach, Effect},
    keyboard::{Draft, Entry, Key, KeyState, Keyboard},
    mastermind::describe,
};

const INSTRUCTIONS: &str =
    "Say how many digits are correct, then how many of those are in the right spot, as in 2 1.";

pub struct ReversedMastermind {
    board: Board,
    /// The digit shown to the player for each of the strategy's digits. Permuting the digits varies the game
    /// without making the strategy worse.
    digits: Vec<u8>,
    /// The guesses and their scores. These codes, like `possible` and `next`, use the strategy's digits.
    rows: Vec<(Code, Score)>,
    possible: Vec<Code>,
    next: Code,
}

impl ReversedMastermind {
    pub fn new(puzzle: &Puzzle) -> Self {
        let board = puzzle.settings.board();
        // The seed is the index of a permutation of the digits. Seed 0 leaves them unchanged.
        let (mut unused, mut order): (Vec<u8>, _) =
            ((1..=board.digits()).collect(), puzzle.seed.value().cast_unsigned() as usize);
        let mut digits = Vec::new();
        while let count @ 1.. = unused.len() {
            digits.push(unused.remove(order % count));
            order /= count;
        }
        let possible = board.codes();
        Self { board, digits, rows: Vec::new(), next: strategy::next_guess(board, &[], &possible), possible }
    }

    fn shown(&self, code: Code) -> String {
        code.digits().iter().map(|&digit| char::from(b'0' + self.digits[usize::from(digit) - 1])).collect()
    }

    fn is_solved(&self) -> bool {
        self.rows.last().is_some_and(|(_, score)| score.placed == self.board.places())
    }

    fn read(&self, text: &str) -> Result<Score, Refusal> {
        let counts: Vec<u8> = text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
        match counts[..] {
            [correct, placed] if placed > correct => Err(Refusal::NotAnAnswer(format!(
                "The first count includes the second, so {correct} correct cannot have {placed} in the right spot."
            ))),
            [correct, placed] => Ok(Score { correct, placed }),
            _ => Err(Refusal::NotAnAnswer(INSTRUCTIONS.into())),
        }
    }

    /// A refusal that names a minimal set of earlier answers which together contradict `score`.
    fn contradiction(&self, score: Score) -> Refusal {
        let mut codes = self.board.codes();
        codes.retain(|code| code.score(self.next) == score);
        let mut needed = self.rows.clone();
        for row in self.rows.iter().rev() {
            let others: Vec<_> = needed.iter().copied().filter(|other| other != row).collect();
            if !codes.iter().any(|code| others.iter().all(|&(guess, told)| code.score(guess) == told)) {
                needed = others;
            }
        }
        let named: Vec<_> = needed
            .iter()
            .map(|&(guess, told)| format!("“{}” for {}", counts(told), self.shown(guess)))
            .collect();
        Refusal::Contradiction(match named.is_empty() {
            true => format!("No code on this board gives “{}” for {}.", counts(score), self.shown(self.next)),
            false => format!("That contradicts {}: no code gives all of these answers.", named.join(" and ")),
        })
    }
}

impl Game for ReversedMastermind {
    fn invitation(&self) -> String {
        format!(
            "I guess {}. Against your code, how many digits are correct, and how many in the right spot?",
            self.shown(self.next)
        )
    }

    fn board(&self, _: &Notes) -> BoardView {
        let answered =
            self.rows.iter().map(|&(guess, score)| GuessRow::of_code(self.shown(guess), Some(score)));
        let open = (!self.is_solved()).then(|| GuessRow::of_code(self.shown(self.next), None));
        BoardView::Rows { length: self.board.places().into(), rows: answered.chain(open).collect() }
    }

    fn caption(&self) -> Option<String> {
        Some(format!("Think of {}.", describe(self.board)))
    }

    fn keyboard(&self, _: &Notes, draft: &Draft) -> Keyboard {
        let spaced = draft.with_text(if draft.text.len() == 1 {
            format!("{} ", draft.text)
        } else {
            draft.text.clone()
        });
        let key = |count: u8| Key::typing(&count.to_string(), KeyState::Marked(Mark::Unknown), &spaced, 3);
        Keyboard::typing(
            Entry::Digits,
            "correct, right spot",
            vec![(0..=self.board.places()).map(key).collect()],
            draft,
        )
    }

    fn guess(&mut self, text: &str) -> Result<Answer, Refusal> {
        let score = self.read(text)?;
        let left: Vec<Code> =
            self.possible.iter().copied().filter(|code| code.score(self.next) == score).collect();
        if left.is_empty() {
            return Err(self.contradiction(score));
        }
        self.possible = left;
        self.rows.push((self.next, score));
        if self.is_solved() {
            return Ok(Answer {
                effect: Effect::Solved,
                feedback: format!("I got it in {}!", Unit::Guesses.count(self.rows.len())),
            });
        }
        self.next = strategy::next_guess(self.board, &self.rows, &self.possible);
        Ok(Answer { effect: Effect::Miss, feedback: format!("I guess {}.", self.shown(self.next)) })
    }

    fn disclosure(&self) -> String {
        super::disclosure("code", self.is_solved().then(|| self.shown(self.next)))
    }
}

impl Coach for ReversedMastermind {
    fn hint(&self) -> String {
        format!(
            "I guess {}, with {} left. {INSTRUCTIONS}",
            self.shown(self.next),
            counted(self.possible.len(), "code", "codes")
        )
    }

    fn review(&self) -> Review {
        let summary = match self.board == Board::CLASSIC {
            true => "The coach plays perfectly: at most 6 guesses, and 4.34 on average.".into(),
            false => format!("On this board the coach needs at most {} guesses.", strategy::MAX_GUESSES),
        };
        let mut possible = self.board.codes();
        let exchange = |&(guess, score): &(Code, Score)| {
            let before = possible.len();
            possible.retain(|code| code.score(guess) == score);
            (self.shown(guess), before, counts(score))
        };
        super::review(summary, self.rows.iter().map(exchange))
    }
}

fn counts(score: Score) -> String {
    format!("{} {}", score.correct, score.placed)
}
