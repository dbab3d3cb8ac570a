//! The games. Each is a [`Game`]: a state machine whose moves are text.
//! [`Play`] adds what they share, so limits, hints, saving and sharing are written once.

mod coach;
pub mod daily;
mod game;
pub mod guess;
pub mod hangman;
mod kind;
pub mod mastermind;
mod notes;
mod own;
mod play;
mod puzzle;
pub mod scramble;
mod settings;
mod share;
mod stage;
mod vocabulary;
mod word;
pub mod word_mastermind;

pub use coach::{AskHint, AskReview, JOBS};
pub use game::{Game, Refusal, Review, Step};
pub use kind::{Kind, Unit};
pub use notes::{Mark, Notes};
pub use own::{OwnError, OwnSecrets};
pub use play::{Move, Outcome, Play};
pub use puzzle::{GameLink, Puzzle};
pub use settings::{Setting, Settings};
pub use share::result_text;
pub use stage::Stage;
pub use word::{Word, capital};
