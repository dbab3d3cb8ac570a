//! Where a puzzle's entries are stored. An own list is stored once, and the keys name it by a digest.

use sameseed_base::store::{Store, StoreError};

use crate::Puzzle;

/// Every key has this prefix, because sites on the same host share one store.
pub(super) const PREFIX: &str = "sameseed/";
pub(super) const GAME: &str = "sameseed/game/";
pub(super) const RESULT: &str = "sameseed/result/";
pub(super) const LIST: &str = "sameseed/list/";

/// The id of a puzzle with an own list ends with the whole list in format 1, and with its digest in format 2.
const WHOLE: &str = "&own=";
pub(super) const DIGESTED: &str = "&list=";

/// Reads a puzzle's entry under `prefix`. This also tries the format 1 key, in case the entry could not be
/// migrated.
pub(super) fn get(store: &dyn Store, prefix: &str, puzzle: &Puzzle) -> Result<Option<String>, StoreError> {
    let key = format!("{prefix}{}", puzzle.id());
    match store.get(&shortened(&key).0)? {
        None if puzzle.settings.own.is_some() => store.get(&key),
        value => Ok(value),
    }
}

pub(super) fn set(store: &dyn Store, prefix: &str, puzzle: &Puzzle, value: &str) -> Result<(), StoreError> {
    set_shortened(store, &format!("{prefix}{}", puzzle.id()), value)
}

pub(super) fn remove(store: &dyn Store, prefix: &str, puzzle: &Puzzle) {
    let key = format!("{prefix}{}", puzzle.id());
    store.remove(&shortened(&key).0);
    store.remove(&key);
}

/// Replaces a whole list in `key` by its digest. If there was a list, also returns the key and value that
/// store it.
pub(super) fn shortened(key: &str) -> (String, Option<(String, &str)>) {
    match key.split_once(WHOLE) {
        Some((start, list)) => (format!("{start}{DIGESTED}{}", digest(list)), Some((list_key(list), list))),
        None => (key.into(), None),
    }
}

pub(super) fn list_key(list: &str) -> String {
    format!("{LIST}{}", digest(list))
}

/// Moves format 1's entries for own lists to short keys. An entry that cannot be moved stays, and is still read.
pub fn migrate(store: &dyn Store) -> Result<(), StoreError> {
    for key in store.keys()?.filter(|key| key.starts_with(PREFIX) && key.contains(WHOLE)) {
        if let (Some(value), None) = (store.get(&key)?, store.get(&shortened(&key).0)?) {
            // Remove the old entry first, because these long keys may be what has filled the store.
            store.remove(&key);
            set_shortened(store, &key, &value).or_else(|_| store.set(&key, &value))?;
        }
    }
    Ok(())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deletion {
    OwnLists,
    Everything,
}

pub async fn delete(
    store: &dyn Store,
    deletion: Deletion,
    mut pause: impl AsyncFnMut(),
) -> Result<(), StoreError> {
    let is_own = |key: &str| key.starts_with(LIST) || key.contains(WHOLE) || key.contains(DIGESTED);
    for key in store
        .keys()?
        .filter(|key| key.starts_with(PREFIX) && (deletion == Deletion::Everything || is_own(key)))
    {
        pause().await;
        store.remove(&key);
    }
    Ok(())
}

/// Parses the puzzle ids in storage keys. Own lists are cached, because decoding one for every game would be
/// slow.
#[derive(Default)]
pub(super) struct IdReader(Vec<(String, Puzzle)>);

impl IdReader {
    /// Parses an id. `list_at` looks up an own list by its storage key.
    pub fn puzzle(&mut self, id: &str, list_at: impl FnOnce(&str) -> Option<String>) -> Option<Puzzle> {
        let exactly = |id: &str| id.parse().ok().filter(|puzzle: &Puzzle| puzzle.id() == id);
        let Some((start, digest)) = id.split_once(DIGESTED) else { return exactly(id) };
        let plain = exactly(start)?;
        let shape = format!("{}{digest}", Puzzle { seed: 0.into(), ..plain.clone() }.id());
        if let Some((_, known)) = self.0.iter().find(|known| known.0 == shape) {
            return Some(Puzzle { seed: plain.seed, ..known.clone() });
        }
        let puzzle = exactly(&format!("{start}{WHOLE}{}", list_at(&format!("{LIST}{digest}"))?))?;
        self.0.push((shape, puzzle.clone()));
        Some(puzzle)
    }

    pub fn stored_puzzle(&mut self, store: &dyn Store, id: &str) -> Option<Puzzle> {
        self.puzzle(id, |key| store.get(key).ok()?)
    }
}

fn set_shortened(store: &dyn Store, key: &str, value: &str) -> Result<(), StoreError> {
    let (key, list) = shortened(key);
    if let Some((list_key, list)) = list
        && store.get(&list_key)?.as_deref() != Some(list)
    {
        store.set(&list_key, list)?;
    }
    store.set(&key, value)
}

/// The 64-bit FNV-1a hash of a list, in hexadecimal.
fn digest(list: &str) -> String {
    let hash = list
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}")
}
