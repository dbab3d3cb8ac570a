//! The whole record as one text file: a header, a line for each entry, and a closing checksum.
//!
//! Line endings, a byte-order mark, blank lines and spaces around a line make no difference.

use super::{
    Store, StoreError,
    entry::{Attempt, GAME, GameResult, PREFIX, RESULT, VERSION},
};
use crate::engine::{games::Puzzle, java::hash_code, text::quoted};

/// Twice what a browser will store.
pub const MAX_FILE_BYTES: usize = 10_000_000;

const HEADER: &str = "Sameseed record, format ";
const END: &str = "end ";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("That file is too large: the limit is 10 MB.")]
    TooLarge,
    #[error("That is not a Sameseed record. Choose a file that Export made.")]
    NotARecord,
    #[error("That record has format {}, from a newer release. Reload to get the latest.", quoted(.0))]
    Newer(String),
    #[error("That record was cut short or edited: its last line does not match the rest.")]
    Checksum,
    #[error("That record has a damaged entry: {}.", quoted(.0))]
    Entry(String),
    #[error("The record cannot be kept: {0}.")]
    Store(#[from] StoreError),
}

/// Entries that this release cannot read stay in the store, and out of the file.
pub fn export(store: &dyn Store) -> Result<String, StoreError> {
    let mut lines = Vec::new();
    for key in store.keys()? {
        if let (Some(name), Some(value)) = (key.strip_prefix(PREFIX), store.get(&key)?)
            && is_readable(&key, &value)
        {
            lines.push(format!("{name} {value}\n"));
        }
    }
    let body = lines.concat();
    Ok(format!("{HEADER}{VERSION}\n{body}{END}{}\n", hash_code(&body)))
}

/// Adds what the store lacks, and returns how many results were new. An error changes nothing.
pub fn import(store: &dyn Store, text: &str) -> Result<usize, ImportError> {
    let mut changes = Vec::new();
    for (key, value) in entries(text)? {
        let stored = store.get(&key)?;
        if stored.as_deref().is_none_or(|stored| continues(value, stored)) {
            changes.push((key, value, stored));
        }
    }
    for (written, (key, value, _)) in changes.iter().enumerate() {
        if let Err(error) = store.set(key, value) {
            for (key, _, stored) in changes[..written].iter().rev() {
                match stored {
                    Some(stored) => store.set(key, stored)?,
                    None => store.remove(key),
                }
            }
            return Err(error.into());
        }
    }
    Ok(changes.iter().filter(|(key, ..)| key.starts_with(RESULT)).count())
}

fn entries(text: &str) -> Result<Vec<(String, &str)>, ImportError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(ImportError::TooLarge);
    }
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
    let mut lines = lines.map(str::trim).filter(|line| !line.is_empty());
    let version = lines.next().and_then(|line| line.strip_prefix(HEADER)).ok_or(ImportError::NotARecord)?;
    if version != VERSION {
        return Err(ImportError::Newer(version.into()));
    }
    let checksum = lines.next_back().and_then(|line| line.strip_prefix(END)?.parse().ok());
    let body: String = lines.clone().flat_map(|line| [line, "\n"]).collect();
    if checksum != Some(hash_code(&body)) {
        return Err(ImportError::Checksum);
    }
    lines
        .map(|line| {
            let entry = line.split_once(' ').map(|(name, value)| (format!("{PREFIX}{name}"), value));
            entry
                .filter(|(key, value)| is_readable(key, value))
                .ok_or_else(|| ImportError::Entry(line.into()))
        })
        .collect()
}

fn is_readable(key: &str, value: &str) -> bool {
    let is_id = |id: &str| id.parse().is_ok_and(|puzzle: Puzzle| puzzle.id() == id);
    match (key.strip_prefix(GAME), key.strip_prefix(RESULT)) {
        (Some(id), _) => is_id(id) && Attempt::read(value).is_some(),
        (_, Some(id)) => is_id(id) && GameResult::read(value).is_some(),
        _ => false,
    }
}

/// Whether `imported` is the attempt `stored` with further moves, so that taking it loses nothing.
fn continues(imported: &str, stored: &str) -> bool {
    Attempt::read(imported).zip(Attempt::read(stored)).is_some_and(|(imported, stored)| {
        imported.moves.len() > stored.moves.len() && imported.moves.starts_with(&stored.moves)
    })
}
