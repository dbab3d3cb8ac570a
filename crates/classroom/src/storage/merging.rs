//! Brings two histories together. Where both have changed a thing, both versions are kept.

use sameseed_base::{hash::hash_code, text::counted};

use super::{Entry, Storage, UNKNOWN_TIME};

/// In the key of another version, this follows the key of the version that is in use.
pub(super) const OTHER: char = '\u{1f}';

/// A key that ends like this holds something that the app works out, and that nobody typed.
const DERIVED: [&str; 4] = ["/progress", "/links", "/link", "/aliases"];

/// A version of something that is kept beside the one in use, until the user chooses between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OtherVersion {
    own_key: String,
    pub value: String,
}

impl OtherVersion {
    /// The key of the version that is in use.
    pub fn key(&self) -> &str {
        self.own_key.split(OTHER).next().unwrap_or_default()
    }

    pub fn take(&self, storage: &Storage) {
        storage.set(self.key(), &self.value);
        self.discard(storage);
    }

    pub fn discard(&self, storage: &Storage) {
        storage.remove(&self.own_key);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// How many entries were added, or replaced by a later version.
    pub taken: usize,
    /// How many entries both sides had changed.
    pub kept_twice: usize,
}

impl Restored {
    pub fn message(self) -> String {
        match self {
            Self { taken: 0, kept_twice: 0 } => "Everything in that backup was here already.".into(),
            Self { kept_twice: 0, .. } => "The backup is restored. What was here is still here.".into(),
            Self { kept_twice, .. } => format!(
                "The backup is restored. The backup and this browser had different versions of {}, so both \
                 versions are kept. Open the assignment or class to choose one. For a program, look under \
                 “Earlier programs”.",
                counted(kept_twice, "item", "items")
            ),
        }
    }
}

impl Storage {
    /// Merges a backup in. All entries must have been loaded.
    pub fn restore(&self, backup: Vec<(String, String)>) -> Restored {
        let mut restored = Restored::default();
        for (key, text) in backup {
            let theirs = Entry::read(&text);
            match self.entry(&key) {
                Some(ours)
                    if ours.follows(&theirs) && (ours.value == theirs.value || !theirs.follows(&ours)) => {}
                Some(ours) if !theirs.follows(&ours) || ours.follows(&theirs) => {
                    restored.kept_twice += usize::from(self.keep_both(&key, theirs));
                }
                _ => {
                    self.write(&key, Some(theirs));
                    restored.taken += 1;
                }
            }
        }
        restored
    }

    /// Puts the later of two unrelated versions in use. Returns whether the other had to be kept beside it.
    fn keep_both(&self, key: &str, theirs: Entry) -> bool {
        let Some(ours) = self.entry(key) else {
            self.write(key, Some(theirs));
            return false;
        };
        let (later, earlier) = if theirs.time() > ours.time() { (theirs, ours) } else { (ours, theirs) };
        let is_kept = earlier.value != later.value
            && !earlier.value.is_empty()
            && !DERIVED.iter().any(|end| key.ends_with(end));
        self.write(key, Some(later.following(&earlier)));
        if is_kept {
            self.write(&format!("{key}{OTHER}{}", hash_code(&earlier.value)), Some(earlier));
        }
        is_kept
    }

    /// Adds a text that an earlier release stored, without replacing anything.
    pub(super) fn add_earlier(&self, key: &str, value: String) {
        self.keep_both(key, Entry { value, stamps: [(self.device.get(), UNKNOWN_TIME)].into() });
    }

    /// Copies an entry, with its other versions, without replacing anything.
    pub fn copy(&self, from: &str, to: &str) {
        for key in self.with_versions(from) {
            self.entry(&key).map(|entry| self.keep_both(&[to, &key[from.len()..]].concat(), entry));
        }
    }

    /// Moves every entry under one prefix to another, without replacing anything.
    pub fn move_all(&self, from: &str, to: &str) {
        for key in self.keys(from) {
            self.entry(&key).map(|entry| self.keep_both(&[to, &key[from.len()..]].concat(), entry));
            self.remove(&key);
        }
    }

    /// Removes an entry with its other versions.
    pub fn remove_whole(&self, key: &str) {
        self.with_versions(key).iter().for_each(|key| self.remove(key));
    }

    fn with_versions(&self, key: &str) -> Vec<String> {
        [vec![key.into()], self.keys(&format!("{key}{OTHER}"))].concat()
    }

    /// The keys under `prefix`, without those of other versions.
    pub fn keys_in_use(&self, prefix: &str) -> Vec<String> {
        self.keys(prefix).into_iter().filter(|key| !key.contains(OTHER)).collect()
    }

    pub fn other_versions(&self, prefix: &str) -> Vec<OtherVersion> {
        let keys = self.keys(prefix).into_iter().filter(|key| key.contains(OTHER));
        let versions = keys.map(|own_key| OtherVersion { value: self.text(&own_key), own_key });
        versions.filter(|other| other.value != self.text(other.key())).collect()
    }
}
