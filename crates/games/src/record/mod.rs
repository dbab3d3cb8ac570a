//! Saved games, results and statistics. `docs/record.md` gives the format.
//!
//! Each puzzle has entries of its own in the store, so tabs that play different games never write the same one.
//!
//! A worker cannot reach a browser's store. Whatever reads all of it therefore awaits `pause` at each entry, which
//! lets a page draw and take input.

mod entry;
mod file;
mod games;
mod keys;
mod round;
mod stats;

pub use entry::GameResult;
pub use file::{ImportError, MAX_FILE_BYTES, export, import, is_import_unfinished};
pub use games::{SaveError, forget, place_last, resume, save, unfinished};
pub use keys::{Deletion, delete, migrate};
pub use round::Round;
pub use stats::{Record, Stats};
