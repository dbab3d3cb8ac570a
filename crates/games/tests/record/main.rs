//! Saving, statistics, export and import.

mod formats;
mod lists;
mod saving;
mod stats;
#[path = "../support/mod.rs"]
mod support;
mod transfer;

use sameseed_base::{date::Date, store::StoreError};
use sameseed_games::{
    Kind, Mode, Play, daily,
    record::{self, ImportError, Record, SaveError, Stats},
};
use sameseed_testing::{finished, store::MemoryStore};

use support::playing::start;

/// An export in format 1. Never edit it: every later release must open it without losing anything.
const FORMAT_1: &str = include_str!("../../../../tests/fixtures/record-format-1.txt");

const TODAY: i32 = 20280301;

/// Saves a game with the same calls as the page.
fn save(store: &MemoryStore, play: &Play, now: u64) -> Result<(), SaveError> {
    if record::save(store, play, now, day(TODAY))? {
        finished(record::place_last(store, play.puzzle(), async || ()))?;
    }
    Ok(())
}

fn load(store: &MemoryStore) -> Record {
    finished(Record::load(store, async || ())).unwrap()
}

fn export(store: &MemoryStore) -> Result<String, StoreError> {
    finished(record::export(store, async || ()))
}

fn import(store: &MemoryStore, text: &str) -> Result<usize, ImportError> {
    finished(record::import(store, text, async || ()))
}

fn guess_game(seed: i32) -> Play {
    start(&format!("guess?seed={seed}"))
}

fn stats(store: &MemoryStore, kind: &'static Kind) -> Stats {
    load(store).stats(kind, Mode::Classic, day(TODAY))
}

fn day(seed: i32) -> Date {
    daily::date(seed).unwrap()
}

fn imported(text: &str) -> MemoryStore {
    let store = MemoryStore::default();
    import(&store, text).unwrap();
    store
}

fn unfinished(store: &MemoryStore) -> Vec<Play> {
    finished(record::unfinished(store, async || (), async || true)).unwrap()
}
