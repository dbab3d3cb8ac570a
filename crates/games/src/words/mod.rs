//! The words that can be a secret, and the wider set that counts as a guess.
//!
//! A seed names a place in these lists, so they are frozen. `docs/words.md` says how they were made.
//!
//! In wasm, [`load`] or [`load_built_in`] must be called before a word is asked for. That lets the page leave the
//! lists out of its module, and download them only for a word game.

mod level;
mod lists;
mod pool;

pub use level::Level;
pub use lists::{WrongFiles, all, are_loaded, is_word, load, load_built_in, looks_like_a_word};
pub use pool::Pool;
