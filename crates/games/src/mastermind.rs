//! Mastermind: find a code from two counts.

use rand::RngExt;
use sameseed_base::{icon::Icon, printf::fixed, text::grouped};
use sameseed_solver::{Assessment, Board, Code, HEURISTIC, Score};

use super::{
    Game, Kind, Mode, Notes, OwnKind, Puzzle, Refusal, Review, ReviewedMove, Setting, Stages, Unit,
    board::{BoardView, GuessRow},
    evil::{Adversary, with_dodges},
    game::{Answer, Coach},
    keyboard::{Draft, Entry, Key, KeyState, Keyboard},
    reversed::ReversedMastermind,
};

pub static MASTERMIND: Kind = Kind {
    name: "mastermind",
    title: "Mastermind",
    summary: "Crack the code, with a perfect coach.",
    icon: Icon {
        tint: "M6 15a8 8 0 1 0 16 0 8 8 0 1 0-16 0m20 19a8 8 0 1 0 16 0 8 8 0 1 0-16 0",
        ink: "M6 15a8 8 0 1 0 16 0 8 8 0 1 0-16 0m20 0a8 8 0 1 0 16 0 8 8 0 1 0-16 0M6 34a8 8 0 1 0 16 0 8 8 0 1 0-16 0\
             m20 0a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 13l2-2v8m17 12h6l-4 7",
    },
    rules: &[
        "Crack the code. Each guess is told how many digits are correct, and how many of those are in the right spot.",
        "Crack the code, if you can: it is not chosen yet, and each true answer leaves as many codes as it can.",
        "Think of a code. For each of the coach’s guesses, say how many digits are correct, and how many of those are in the right spot.",
    ],
    unit: Unit::Guesses,
    limit: |_| Some(10),
    settings: &[Setting::MODE, Setting::PLACES, Setting::DIGITS, Setting::REPEATS],
    own: Some(OwnKind::Codes),
    needs_words: false,
    stages: Stages::One(Mastermind::deal),
};

pub(crate) struct Mastermind {
    board: Board,
    secret: Code,
    rows: Vec<(Code, Score)>,
    adversary: Option<Adversary<Code>>,
}

impl Mastermind {
    fn deal(puzzle: &Puzzle) -> Box<dyn Game> {
        if puzzle.settings.mode == Mode::Reversed {
            return Box::new(ReversedMastermind::new(puzzle));
        }
        let board = puzzle.settings.board();
        let code = puzzle.own_entry().map_or_else(|| draw_code(puzzle, board), |entry| entry.text.clone());
        let secret = board.parse(&code).expect("own codes are checked against their board");
        Box::new(Self { board, secret, rows: Vec::new(), adversary: Adversary::of(puzzle, || board.codes()) })
    }
}

fn draw_code(puzzle: &Puzzle, board: Board) -> String {
    let mut rng = puzzle.stream(3);
    let mut digits: Vec<char> = digits_of(board).collect();
    let draw = |_| {
        let index = rng.random_range(0..digits.len() as u32) as usize;
        if board.repeats() { digits[index] } else { digits.remove(index) }
    };
    (0..board.places()).map(draw).collect()
}

fn digits_of(board: Board) -> impl Iterator<Item = char> {
    ('1'..='9').take(board.digits().into())
}

/// The codes of a board, as in `4 digits from 1 to 6, which may repeat`.
pub(super) fn describe(board: Board) -> String {
    let repeats = if board.repeats() { "may repeat" } else { "do not repeat" };
    format!("{} digits from 1 to {}, which {repeats}", board.places(), board.digits())
}

impl Game for Mastermind {
    fn invitation(&self) -> String {
        format!("Guess {}.", describe(self.board))
    }

    fn caption(&self) -> Option<String> {
        Some(describe(self.board) + ".")
    }

    fn board(&self, _: &Notes) -> BoardView {
        let rows = self.rows.iter().map(|&(guess, score)| GuessRow::of_code(guess, Some(score))).collect();
        BoardView::Rows { length: self.board.places().into(), rows }
    }

    fn keyboard(&self, _: &Notes, draft: &Draft) -> Keyboard {
        let peg =
            |digit: char| Key::typing(&digit.to_string(), KeyState::Peg, draft, self.board.places().into());
        Keyboard::typing(Entry::Digits, "Tap the pegs", vec![digits_of(self.board).map(peg).collect()], draft)
    }

    fn guess(&mut self, text: &str) -> Result<Answer, Refusal> {
        let guess = self.board.parse(text)?;
        if self.rows.iter().any(|&(tried, _)| tried == guess) {
            return Err(Refusal::Repeated(guess.to_string()));
        }
        if let Some(adversary) = &mut self.adversary {
            let answer = |Score { correct, placed }| u64::from(10 * correct + placed);
            self.secret = adversary.dodge(&|&secret| (secret != guess).then(|| answer(secret.score(guess))));
        }
        let score = self.secret.score(guess);
        self.rows.push((guess, score));
        Ok(Answer::to_score(score, guess == self.secret))
    }

    fn disclosure(&self) -> String {
        format!("The code was {}.", self.secret)
    }
}

impl Coach for Mastermind {
    fn hint(&self) -> String {
        let advice = sameseed_solver::advise(self.board, &self.rows);
        let (guess, possible, worst) = (advice.guess, grouped(advice.possible), grouped(advice.worst_case));
        if advice.possible == 1 {
            return format!("Try {guess}. It is the only code that fits.");
        }
        let caveat = if advice.could_win { "" } else { " It cannot be the code, but it tells you more." };
        let reason = match advice.expected {
            Some(guesses) => format!("No guess finishes sooner: {} guesses on average.", fixed(guesses, 2)),
            None => format!("The rule: {HEURISTIC}."),
        };
        format!("Try {guess}. Of {possible} possible codes it leaves at most {worst}.{caveat} {reason}")
    }

    fn review(&self) -> Review {
        let judged = sameseed_solver::review(self.board, &self.rows);
        let summary = if self.adversary.is_some() {
            "The best move is the coach’s against a fair secret.".into()
        } else if self.board == Board::CLASSIC {
            let lost = judged.iter().filter_map(|step| step.cost).fold(0.0, |sum, cost| sum + cost);
            format!("Cost is the expected guesses lost against perfect play: {} in all.", fixed(lost, 3))
        } else {
            format!("On this board the coach chooses by a rule of thumb: {HEURISTIC}.")
        };
        let step = |(step, &(guess, _)): (&Assessment, &(Code, Score))| ReviewedMove {
            played: guess.to_string(),
            possible: step.possible,
            better: (step.best != guess).then(|| step.best.to_string()),
            cost: step.cost.filter(|_| self.adversary.is_none()).map(|cost| fixed(cost, 3)),
            note: None,
        };
        with_dodges(
            Review::new(summary, judged.iter().zip(&self.rows).map(step).collect()),
            self.adversary.as_ref(),
        )
    }
}
