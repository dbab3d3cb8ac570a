//! Mastermind's codes, their scoring, and the search for the best guess.

mod board;
mod coach;
mod code;
mod exact;
mod heuristic;
mod opening;
mod score;
pub mod strategy;

pub use board::{Board, CodeError};
pub use coach::{Advice, Assessment, SOLVER, Solver, advise, review};
pub use code::Code;
pub use exact::fewest_total_guesses;
pub use heuristic::HEURISTIC;
pub use score::Score;
