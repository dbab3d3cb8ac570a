//! The words that can be a secret, and the wider set that counts as a guess.
//!
//! A seed names a place in these lists, so they are frozen. `docs/words.md` says how they were made.

mod level;
mod lists;
mod pool;

pub use level::Level;
pub use lists::{all, is_word, looks_like_a_word};
pub use pool::Pool;
