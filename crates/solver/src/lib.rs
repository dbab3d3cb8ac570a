//! Mastermind's codes, their scoring, and the search for the best guess. `docs/solver.md` explains the
//! method.
//!
//! Invariants:
//!
//! - Hints and reviews use only the guesses and their scores, never the secret.
//! - On the classic board, advice is optimal: it minimises the average number of guesses. Other boards use a
//!   heuristic with a fixed budget of work.
//! - Results are deterministic. Nothing depends on a clock or on randomness.
//! - The guesses of [`strategy`] never change, because saved games depend on them.

mod board;
mod coach;
mod code;
mod exact;
mod heuristic;
mod opening;
mod score;
pub mod strategy;

pub use board::{Board, CodeError};
pub use coach::{Advice, Assessment, advise, review};
pub use code::Code;
pub use exact::fewest_total_guesses;
pub use heuristic::HEURISTIC;
pub use score::Score;
