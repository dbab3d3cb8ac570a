//! The games' rules, their word lists, and the player's record.
//!
//! Each game is a [`Kind`], which describes it, and a [`Game`], a state machine whose moves are text.
//! [`Play`] adds what all games share, so limits, hints, saving and sharing are written once.
//!
//! Invariants:
//!
//! - A [`Puzzle`] and a list of moves determine a game completely. Saving a game stores the moves, and
//!   resuming replays them.
//! - A link gives the same puzzle on every platform and in every release, unless its word is retired.
//!   Fixtures pin every random draw.
//! - A refused move changes nothing.
//! - A hint uses only what the player can see, unless it says that it reveals something.
//! - Nothing here touches a browser, a clock or a source of entropy. Callers pass in the store, the time and
//!   fresh seeds.
//!
//! Two terms recur. The *coach* is the computer, when it gives hints, reviews a game or guesses the player's
//! secret. An *own list* is a list of words or codes that a player or teacher supplied.

mod alphabet;
pub mod board;
mod coach;
pub mod daily;
pub mod decomposition;
mod evil;
mod game;
pub mod guess;
pub mod hangman;
pub mod keyboard;
mod kind;
pub mod mastermind;
mod notes;
mod own;
pub mod platypotamus;
mod play;
mod puzzle;
pub mod record;
mod reversed;
mod route;
pub mod scramble;
mod settings;
mod share;
pub mod spelling;
pub mod typing;
mod vocabulary;
mod word;
pub mod word_mastermind;
pub mod words;

pub use coach::{AskHint, AskReview};
pub use game::{Game, Refusal, Review, ReviewedMove};
pub use kind::{Kind, Stages, Unit};
pub use notes::{Mark, Notes};
pub use own::{AskPreview, OwnEntry, OwnError, OwnKind, OwnSecrets, Preview, paste};
pub use play::{Move, Outcome, Play, Stage};
pub use puzzle::{GameLink, Puzzle};
pub use route::GamesRoute;
pub use settings::{Choice, Mode, Setting, Settings};
pub use share::{outcome_text, result_text, trail};
use word::Word;

/// Every game, in the menu's order.
pub static KINDS: &[&Kind] = &[
    &guess::GUESS,
    &hangman::HANGMAN,
    &scramble::SCRAMBLE,
    &mastermind::MASTERMIND,
    &hangman::SCRAMBLED_HANGMAN,
    &word_mastermind::WORD_MASTERMIND,
    &platypotamus::PLATYPOTAMUS,
];
