//! Saved games, results and statistics. `docs/record.md` gives the format.
//!
//! Each puzzle has entries of its own in the [`Store`], so tabs that play different games never write the same one.

mod entry;
mod file;
mod stats;
mod store;

pub use entry::{GameResult, SaveError, resume, save};
pub use file::{ImportError, MAX_FILE_BYTES, export, import};
pub use stats::{Record, Stats};
pub use store::{Store, StoreError};
