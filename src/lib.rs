//! Same seed, same game.

#[doc(hidden)]
pub mod engine;
