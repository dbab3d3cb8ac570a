//! The whole record as one text file: a header, a line for each entry, and a closing checksum.
//!
//! Line endings, a byte-order mark, blank lines and spaces around a line make no difference.

use sameseed_base::{
    hash::hash_code_with,
    store::{Store, StoreError},
    text::quoted,
};

use super::{
    entry::{Attempt, GameResult, VERSION, is_newer},
    keys::{GAME, IdReader, LIST, PREFIX, RESULT, list_key, shortened},
};

/// The largest file that can be imported. It is twice the size of a browser's storage.
pub const MAX_FILE_BYTES: usize = 10_000_000;

const HEADER: &str = "Sameseed record, format ";
const END: &str = "end ";
/// This key exists only while an import is writing, so finding it later means that the import was
/// interrupted.
const IMPORTING: &str = "sameseed/importing";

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

/// Writes the record as text. Entries that this release cannot read are left out of the file, but stay in the
/// store.
pub async fn export(store: &dyn Store, mut pause: impl AsyncFnMut()) -> Result<String, StoreError> {
    let (mut file, mut checksum) = (format!("{HEADER}{VERSION}\n"), 0);
    let mut ids = IdReader::default();
    for key in store.keys()? {
        pause().await;
        if let (Some(name), Some(value)) = (key.strip_prefix(PREFIX), store.get(&key)?)
            && is_readable(&key, &value, &mut ids, |key| store.get(key).ok()?)
        {
            let line = format!("{name} {value}\n");
            checksum = hash_code_with(checksum, &line);
            file += &line;
        }
    }
    Ok(file + &format!("{END}{checksum}\n"))
}

/// Whether the page was closed or reloaded in the middle of an import, which then added only a part.
pub fn is_import_unfinished(store: &dyn Store) -> bool {
    store.get(IMPORTING).is_ok_and(|mark| mark.is_some())
}

/// Imports a file: adds missing entries, replaces damaged ones, and extends saved games that the file
/// continues. Returns the number of results written. On an error, the changes are undone.
pub async fn import(
    store: &dyn Store,
    text: &str,
    mut pause: impl AsyncFnMut(),
) -> Result<usize, ImportError> {
    let entries = entries(text, &mut pause).await?;
    let was_unfinished = is_import_unfinished(store);
    store.set(IMPORTING, "")?;
    let added = add(store, entries, pause).await;
    if added.is_ok() || !was_unfinished {
        store.remove(IMPORTING);
    }
    added
}

async fn add(
    store: &dyn Store,
    entries: Vec<(String, &str)>,
    mut pause: impl AsyncFnMut(),
) -> Result<usize, ImportError> {
    let mut changes: Vec<Change> = Vec::new();
    for (key, value) in entries {
        pause().await;
        match Change::make(store, key, value) {
            Ok(change) => changes.extend(change),
            Err(error) => {
                while let Some(change) = changes.pop() {
                    pause().await;
                    change.undo(store)?;
                }
                return Err(error.into());
            }
        }
    }
    Ok(changes.iter().filter(|change| change.key.starts_with(RESULT)).count())
}

/// An entry that an import wrote.
struct Change<'a> {
    key: String,
    value: &'a str,
    replaced: Option<String>,
}

impl<'a> Change<'a> {
    /// Writes one imported entry. Returns `None` if the stored entry is kept instead.
    fn make(store: &dyn Store, key: String, value: &'a str) -> Result<Option<Self>, StoreError> {
        let replaced = store.get(&key)?;
        if replaced
            .as_deref()
            .is_some_and(|stored| stored == value || !continues(value, stored) && !is_damaged(&key, stored))
        {
            return Ok(None);
        }
        store.set(&key, value)?;
        Ok(Some(Self { key, value, replaced }))
    }

    /// Restores the previous value, unless the player has changed the entry since the import wrote it.
    fn undo(self, store: &dyn Store) -> Result<(), StoreError> {
        if store.get(&self.key)?.as_deref() == Some(self.value) {
            match self.replaced {
                Some(replaced) => store.set(&self.key, &replaced)?,
                None => store.remove(&self.key),
            }
        }
        Ok(())
    }
}

async fn entries<'a>(
    text: &'a str,
    pause: &mut impl AsyncFnMut(),
) -> Result<Vec<(String, &'a str)>, ImportError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(ImportError::TooLarge);
    }
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
    let mut lines = lines.map(str::trim).filter(|line| !line.is_empty());
    let version = lines.next().and_then(|line| line.strip_prefix(HEADER)).ok_or(ImportError::NotARecord)?;
    if !matches!(version.parse(), Ok(1..=VERSION)) {
        return Err(ImportError::Newer(version.into()));
    }
    let stated = lines.next_back().and_then(|line| line.strip_prefix(END)?.parse().ok());

    let lines: Vec<&str> = lines.collect();
    let lists: Vec<_> = lines
        .iter()
        .filter_map(|line| line.split_once(' '))
        .filter(|(name, _)| name.starts_with(&LIST[PREFIX.len()..]))
        .collect();
    let list_at = |key: &str| {
        lists.iter().find(|(name, _)| *name == &key[PREFIX.len()..]).map(|(_, list)| list.to_string())
    };

    let (mut entries, mut checksum, mut damaged, mut ids) = (Vec::new(), 0, None, IdReader::default());
    for line in lines {
        pause().await;
        checksum = hash_code_with(hash_code_with(checksum, line), "\n");
        match line
            .split_once(' ')
            .filter(|(name, value)| is_readable(&format!("{PREFIX}{name}"), value, &mut ids, list_at))
        {
            Some((name, value)) => {
                let (name, list) = shortened(name);
                entries.extend(list);
                entries.push((format!("{PREFIX}{name}"), value));
            }
            None => damaged = damaged.or(Some(line)),
        }
    }
    match damaged {
        _ if stated != Some(checksum) => Err(ImportError::Checksum),
        Some(line) => Err(ImportError::Entry(line.into())),
        None => Ok(entries),
    }
}

fn is_readable(
    key: &str,
    value: &str,
    ids: &mut IdReader,
    list_at: impl FnOnce(&str) -> Option<String>,
) -> bool {
    let id = key.strip_prefix(GAME).or(key.strip_prefix(RESULT));
    is_valid(key, value) && id.is_none_or(|id| ids.puzzle(id, list_at).is_some())
}

fn is_damaged(key: &str, value: &str) -> bool {
    !is_valid(key, value) && !is_newer(value)
}

fn is_valid(key: &str, value: &str) -> bool {
    match key {
        _ if key.starts_with(GAME) => Attempt::read(value).is_some(),
        _ if key.starts_with(RESULT) => GameResult::read(value).is_some(),
        _ => key == list_key(value),
    }
}

/// Whether `imported` is the attempt `stored` with further moves, so that taking it loses nothing.
fn continues(imported: &str, stored: &str) -> bool {
    Attempt::read(imported).zip(Attempt::read(stored)).is_some_and(|(imported, stored)| {
        imported.moves.len() > stored.moves.len() && imported.moves.starts_with(&stored.moves)
    })
}
