//! What the rules of every game provide.

use sameseed_base::{scanner::Mismatch, text::quoted};
use sameseed_solver::{CodeError, Score, Solver};
use serde::{Deserialize, Serialize};

use super::{
    Notes, Word,
    board::BoardView,
    keyboard::{Draft, Keyboard},
};

/// A game knows nothing of limits or lives: [`Play`](super::Play) ends it.
pub trait Game: Send + Sync {
    /// What stands in place of feedback before the first move.
    fn invitation(&self) -> String;

    fn board(&self, notes: &Notes) -> BoardView;

    /// What the board says in words, if anything.
    fn caption(&self) -> Option<String> {
        None
    }

    fn keyboard(&self, notes: &Notes, draft: &Draft) -> Keyboard;

    /// Refuses a new guess that a saved game may hold all the same, from a release that took it.
    fn admit(&self, _text: &str) -> Result<(), Refusal> {
        Ok(())
    }

    /// Answers a trimmed, non-empty guess. A refusal changes nothing.
    fn guess(&mut self, text: &str) -> Result<Answer, Refusal>;

    /// Such as `The word was TIGER.`
    fn disclosure(&self) -> String;

    /// Takes one more hint. True if it will differ from the last one given in this position.
    fn deepen_hint(&mut self) -> bool {
        false
    }

    /// A move and its reason, from what the player can see, unless it says that it reveals something.
    fn hint(&self, solver: &Solver) -> String;

    fn review(&self, solver: &Solver) -> Review;
}

pub struct Answer {
    pub effect: Effect,
    pub feedback: String,
}

impl Answer {
    pub(super) fn to_word(guess: &Word, wins: bool) -> Self {
        if wins {
            Self { effect: Effect::Solved, feedback: "You got it!".into() }
        } else {
            Self { effect: Effect::Miss, feedback: format!("No, it is not {guess}.") }
        }
    }

    pub(super) fn to_score(score: Score, wins: bool) -> Self {
        if wins {
            Self { effect: Effect::Solved, feedback: format!("{score}. You got it!") }
        } else {
            Self { effect: Effect::Miss, feedback: score.to_string() }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Progress that costs nothing.
    Hit,
    Miss,
    Solved,
}

/// A move that is explained, and costs nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The guess is empty. Type one, then press Enter.")]
    Empty,
    #[error("That guess is too long: the limit is {0} characters.")]
    TooLong(usize),
    #[error("This game is over. Choose Play again for a new puzzle.")]
    Over,
    #[error("A hint would cost your last life.")]
    LastLife,
    #[error("You have already tried {0}, so it is not counted again.")]
    Repeated(String),
    #[error(transparent)]
    NotAnInt(#[from] Mismatch),
    #[error("{0} is not between 1 and 100, so it is not counted.")]
    OutOfRange(i32),
    #[error(transparent)]
    NotACode(#[from] CodeError),
    #[error("{} is not a letter.", quoted(.0))]
    NotALetter(String),
    #[error("{0} is not a letter of this word’s alphabet, so it costs nothing. Use the keys on screen.")]
    NoSuchKey(String),
    #[error("The word has {expected} letters, and that guess has {found}.")]
    WrongLength { expected: usize, found: usize },
    #[error("There is no tile left for that {0}. Use each letter exactly once.")]
    NoSuchTile(String),
    #[error("{0} is not in the word list.")]
    NotAWord(String),
    #[error("That is not an answer. {0}")]
    NotAnAnswer(String),
    #[error("{0}")]
    Contradiction(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub summary: String,
    pub moves: Vec<ReviewedMove>,
    /// Of the moves' notes, or empty if they have none.
    pub note_heading: String,
}

impl Review {
    pub(super) fn new(summary: String, moves: Vec<ReviewedMove>) -> Self {
        Self { summary, moves, note_heading: String::new() }
    }
}

/// One guess, judged by what could be known when it was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewedMove {
    pub played: String,
    /// Answers that were still possible before it.
    pub possible: usize,
    /// The best move, unless the one played was as good.
    pub better: Option<String>,
    /// Expected guesses lost, where that is known exactly.
    pub cost: Option<String>,
    pub note: Option<String>,
}

impl ReviewedMove {
    pub(super) fn new(played: impl ToString, possible: usize, better: Option<String>) -> Self {
        Self { played: played.to_string(), possible, better, cost: None, note: None }
    }
}
