//! `localStorage`. Any use of it may throw, if the browser blocks it or it is full.

use js_sys::Object;
use leptos::{ev, prelude::*};
use sameseed_base::store::{Store, StoreError};

pub struct BrowserStore;

impl Store for BrowserStore {
    fn keys(&self) -> Result<Box<dyn Iterator<Item = String>>, StoreError> {
        let storage: Object = storage()?.into();
        Ok(Box::new(Object::keys(&storage).into_iter().filter_map(|key| key.as_string())))
    }

    fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        storage()?.get_item(key).or(Err(StoreError))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        storage()?.set_item(key, value).or(Err(StoreError))
    }

    fn remove(&self, key: &str) {
        if let Ok(storage) = storage() {
            _ = storage.remove_item(key);
        }
    }
}

/// Calls `changed` whenever another tab writes, for as long as the current component lives.
pub fn on_change_elsewhere(changed: impl Fn() + 'static) {
    let listener = window_event_listener(ev::storage, move |_| changed());
    on_cleanup(move || listener.remove());
}

fn storage() -> Result<web_sys::Storage, StoreError> {
    window().local_storage().ok().flatten().ok_or(StoreError)
}
