//! Saved games, results and statistics. `docs/record.md` gives the format.
//!
//! Each puzzle has its own entries in the store, so tabs that play different games never write the same
//! entry.
//!
//! A worker cannot access `localStorage`, so this code runs on the page's thread. Functions that scan the
//! whole store await a `pause` callback at each entry, which lets the page draw and handle input.

mod entry;
mod file;
mod games;
mod keys;
mod practice;
mod round;
mod stats;

pub use entry::GameResult;
pub use file::{ImportError, MAX_FILE_BYTES, export, import, is_import_unfinished};
pub use games::{SaveError, forget, is_saved, place_last, resume, save, unfinished};
pub use keys::{Deletion, delete, migrate};
pub use practice::after_practice;
pub use round::Round;
pub use stats::{Record, Stats};
