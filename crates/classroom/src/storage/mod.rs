//! One tab's copy of what the classroom keeps in the browser. Pages read and write it at once, and the browser's side
//! saves its changes and tells other tabs. `docs/formats.md` lists the keys.
//!
//! Each thing that a user can change by itself has a key of its own, so that two tabs do not undo each other's changes.

mod backup;
mod entry;
mod merging;
mod migration;

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    ops::Bound,
};

pub use self::{
    backup::{MAX_BACKUP_BYTES, ReadBackup, WriteBackup},
    entry::{Device, Entry},
    merging::{OtherVersion, Restored},
    migration::{EARLIER_DRAFT, has_earlier_entries, migrate},
};

/// A key, with its entry as text, or `None` if it is removed.
pub type Change = (String, Option<String>);

/// An entry that an earlier release wrote has this time, which is no real date.
pub const UNKNOWN_TIME: u64 = 1;

/// Changes that must be saved together or not at all.
pub struct Batch {
    pub changes: Vec<Change>,
    last_write: u64,
}

pub struct Storage {
    /// A key that is known to be removed has `None`, so that a slow read of the database cannot bring it back.
    entries: RefCell<BTreeMap<String, Option<Entry>>>,
    /// For each key with a change that is not yet saved, the number of that write.
    unsaved: RefCell<BTreeMap<String, u64>>,
    writes: Cell<u64>,
    device: Cell<Device>,
    now: fn() -> u64,
    on_write: fn(),
}

/// A storage that nothing saves, and whose clock stands still.
impl Default for Storage {
    fn default() -> Self {
        Self::new(0, || UNKNOWN_TIME + 1, || ())
    }
}

impl Storage {
    /// `now` gives milliseconds since 1970. `on_write` is called at each write, and must not use the storage at once.
    pub fn new(device: Device, now: fn() -> u64, on_write: fn()) -> Self {
        let (entries, unsaved, writes) = Default::default();
        Self { entries, unsaved, writes, device: device.into(), now, on_write }
    }

    pub fn set_device(&self, device: Device) {
        self.device.set(device);
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key)?.as_ref().map(|entry| entry.value.clone())
    }

    pub fn text(&self, key: &str) -> String {
        self.get(key).unwrap_or_default()
    }

    /// Reads only the start of a long text.
    pub fn first_line(&self, key: &str) -> String {
        let entries = self.entries.borrow();
        entries.get(key).and_then(|entry| entry.as_ref()?.value.lines().next()).unwrap_or_default().into()
    }

    pub fn has(&self, key: &str) -> bool {
        self.entries.borrow().get(key).is_some_and(Option::is_some)
    }

    /// A text that is emptied keeps its key, so that an older backup does not bring it back.
    pub fn set(&self, key: &str, value: &str) {
        let mut entry = self.entry(key).unwrap_or_default();
        if entry.value != value {
            entry.stamps.insert(self.device.get(), (self.now)().max(entry.time().saturating_add(1)));
            self.write(key, Some(Entry { value: value.into(), ..entry }));
        }
    }

    pub fn remove(&self, key: &str) {
        if self.has(key) {
            self.write(key, None);
        }
    }

    pub fn remove_all(&self, prefix: &str) {
        self.keys(prefix).iter().for_each(|key| self.remove(key));
    }

    /// The keys that start with `prefix`, in order. They include those of [other versions](OtherVersion).
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        self.map_under(prefix, |key, _| key.into())
    }

    /// The different names that follow `prefix` in keys, up to the next slash.
    pub fn names(&self, prefix: &str) -> Vec<String> {
        let name = |key: &str| {
            key[prefix.len()..].split(['/', merging::OTHER]).next().unwrap_or_default().to_owned()
        };
        let mut names = self.map_under(prefix, |key, _| name(key));
        names.sort();
        names.dedup();
        names
    }

    /// When an entry was last changed, or 0 if there is none.
    pub fn time_of(&self, key: &str) -> u64 {
        self.entries.borrow().get(key).and_then(Option::as_ref).map_or(0, Entry::time)
    }

    /// When an entry under `prefix` was last changed, or 0 if there is none.
    pub fn time(&self, prefix: &str) -> u64 {
        self.map_under(prefix, |_, entry| entry.time()).into_iter().max().unwrap_or(0)
    }

    /// A name for something new, which sorts after the names made earlier, and which no other device makes.
    pub fn new_name(&self) -> String {
        self.writes.set(self.writes.get() + 1);
        format!("{:011x}{:08x}{:03x}", (self.now)(), self.device.get(), self.writes.get() % 0x1000)
    }

    /// Every key with its entry as text, for a backup.
    pub fn everything(&self) -> Vec<(String, String)> {
        self.map_under("", |key, entry| (key.into(), entry.to_string()))
    }

    fn map_under<T>(&self, prefix: &str, map: impl Fn(&str, &Entry) -> T) -> Vec<T> {
        let entries = self.entries.borrow();
        let under = entries
            .range::<str, _>((Bound::Included(prefix), Bound::Unbounded))
            .take_while(|(key, _)| key.starts_with(prefix));
        under.filter_map(|(key, entry)| Some(map(key, entry.as_ref()?))).collect()
    }

    fn entry(&self, key: &str) -> Option<Entry> {
        self.entries.borrow().get(key)?.clone()
    }

    fn write(&self, key: &str, entry: Option<Entry>) {
        self.writes.set(self.writes.get() + 1);
        self.entries.borrow_mut().insert(key.into(), entry);
        self.unsaved.borrow_mut().insert(key.into(), self.writes.get());
        (self.on_write)();
    }

    /// Takes in entries that were read from the database. What this tab already knows is at least as new.
    pub fn take_in(&self, stored: impl IntoIterator<Item = (String, String)>) {
        let mut entries = self.entries.borrow_mut();
        stored
            .into_iter()
            .for_each(|(key, text)| _ = entries.entry(key).or_insert_with(|| Some(Entry::read(&text))));
    }

    /// Takes in the changes that another tab has saved. This tab's own unsaved changes come after them.
    pub fn hear(&self, changes: impl IntoIterator<Item = Change>) {
        let (mut entries, unsaved) = (self.entries.borrow_mut(), self.unsaved.borrow());
        let changes = changes.into_iter().filter(|(key, _)| !unsaved.contains_key(key));
        entries.extend(changes.map(|(key, text)| (key, text.as_deref().map(Entry::read))));
    }

    /// Every change that is not known to be saved. A later batch repeats an earlier one, so that if the earlier fails,
    /// the later cannot save a replacement without the copy of what it replaced.
    pub fn batch(&self) -> Batch {
        let change = |key: &String| (key.clone(), self.entry(key).map(|entry| entry.to_string()));
        Batch { changes: self.unsaved.borrow().keys().map(change).collect(), last_write: self.writes.get() }
    }

    pub fn mark_saved(&self, batch: &Batch) {
        self.unsaved.borrow_mut().retain(|_, write| *write > batch.last_write);
    }
}
