//! The trait that every game's rules implement, and the types that it uses.

use std::any::Any;

use sameseed_base::{scanner::Mismatch, text::quoted};
use sameseed_solver::{CodeError, Score};
use serde::{Deserialize, Serialize};

use super::{
    Notes, Word,
    board::BoardView,
    keyboard::{Draft, Keyboard},
};

/// The rules and state of one game. It does not track limits or lives: [`Play`](super::Play) enforces those.
pub trait Game: Any + Send + Sync {
    /// The prompt that is shown before the first move, where feedback later appears.
    fn invitation(&self) -> String;

    fn board(&self, notes: &Notes) -> BoardView;

    /// Text to show with the board, if any.
    fn caption(&self) -> Option<String> {
        None
    }

    fn keyboard(&self, notes: &Notes, draft: &Draft) -> Keyboard;

    /// Whether keys that were typed in a run could be the start of a guess at the whole word. Only a game in which one
    /// letter is a guess needs this.
    fn could_start_word(&self, _typed: &str) -> bool {
        false
    }

    /// Checks a guess that the player has just entered. Replaying skips this check, because a game saved by
    /// an older release may hold guesses that it refuses.
    fn check_new_guess(&self, _text: &str) -> Result<(), Refusal> {
        Ok(())
    }

    /// Answers a trimmed, non-empty guess. A refusal changes nothing.
    fn guess(&mut self, text: &str) -> Result<Answer, Refusal>;

    /// A sentence that reveals the secret, such as `The word was TIGER.`
    fn disclosure(&self) -> String;

    /// Called when the player asks for a hint. Returns true if the hint now reveals more than the last one
    /// given in this position.
    fn deepen_hint(&mut self) -> bool {
        false
    }
}

/// A game's hints and its review. They are not part of [`Game`], whose every method the page's module has to hold.
pub(crate) trait Coach {
    /// Suggests a move, with a reason. The hint uses only what the player can see, unless it says that it
    /// reveals something.
    fn hint(&self) -> String;

    fn review(&self) -> Review;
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

/// Why a move was not accepted, in words for the player. A refused move costs nothing.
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
    /// The heading for the column of notes. It is empty if the moves have no notes.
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
    /// The number of secrets that were still possible before this move.
    pub possible: usize,
    /// The best move, unless the one played was as good.
    pub better: Option<String>,
    /// How many more guesses this move needs on average than the best one, where that is known exactly.
    pub cost: Option<String>,
    pub note: Option<String>,
}

impl ReviewedMove {
    pub(super) fn new(played: impl ToString, possible: usize, better: Option<String>) -> Self {
        Self { played: played.to_string(), possible, better, cost: None, note: None }
    }
}
