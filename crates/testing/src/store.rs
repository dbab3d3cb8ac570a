//! An in-memory stand-in for the browser's storage.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use sameseed_base::store::{Store, StoreError};

#[derive(Default)]
pub struct MemoryStore {
    pub entries: RefCell<BTreeMap<String, String>>,
    /// The most entries that fit, or `None` for no limit.
    pub room: Cell<Option<usize>>,
}

impl Store for MemoryStore {
    fn keys(&self) -> Result<Box<dyn Iterator<Item = String>>, StoreError> {
        Ok(Box::new(self.entries.borrow().clone().into_keys()))
    }

    fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        Ok(self.entries.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let mut entries = self.entries.borrow_mut();
        if !entries.contains_key(key) && self.room.get().is_some_and(|room| entries.len() >= room) {
            return Err(StoreError);
        }
        entries.insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }
}
