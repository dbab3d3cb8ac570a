//! The games.

pub mod guess;
