//! Where a puzzle's entries are stored. An own list is stored once, and the keys name it by a digest.

use sameseed_base::store::{Store, StoreError};

use crate::Puzzle;

/// Sites on one host share a store.
pub(super) const PREFIX: &str = "sameseed/";
pub(super) const GAME: &str = "sameseed/game/";
pub(super) const RESULT: &str = "sameseed/result/";
pub(super) const LIST: &str = "sameseed/list/";

/// An id ends with its own list, whole as in format 1, or as a digest.
const WHOLE: &str = "&own=";
const DIGESTED: &str = "&list=";

/// A puzzle's entry under `prefix`. One that could not be migrated still has its whole list in its key.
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

/// The key with a digest in place of any whole list, and that list's key and value.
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
            // First, since the store may be full of just these.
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

/// Reads the ids in keys. It remembers each own list, since decoding one for every game would be slow.
#[derive(Default)]
pub(super) struct IdReader(Vec<(String, Puzzle)>);

impl IdReader {
    /// `list_at` gives the value of a list's key.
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

/// FNV-1a, of 64 bits.
fn digest(list: &str) -> String {
    let hash = list
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}")
}
