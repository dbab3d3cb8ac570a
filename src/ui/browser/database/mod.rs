//! Connects the classroom's [`Storage`] to IndexedDB. A page loads the keys that it needs, and then reads and writes
//! them at once. Each write is saved, and told to other tabs, before the next event.

mod indexed;
mod tabs;

use std::{
    cell::{Cell, OnceCell, RefCell},
    time::Duration,
};

use futures::{channel::oneshot, lock::Mutex};
use leptos::{prelude::*, task::spawn_local};
use sameseed_base::store::Store;
use sameseed_classroom::storage::{self, Storage};
use wasm_bindgen_futures::JsFuture;

use self::{indexed::Indexed, tabs::OtherTabs};
use super::{clock, random_u32, storage::BrowserStore};

/// After a save has failed, further changes wait this long for the next try. Room may be made in any tab, or on the disk.
const BEFORE_RETRY: Duration = Duration::from_secs(3);

/// Why changes are not being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
}

/// Why the browser may clear what is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Risk {
    InFrame,
    Safari,
    LowSpace,
}

struct Connection {
    storage: Storage,
    /// It holds `None` if the database cannot be opened.
    database: OnceCell<Option<Indexed>>,
    tabs: Option<OtherTabs>,
    /// The prefixes that have been loaded. Loads take turns by this lock.
    loaded: Mutex<Vec<String>>,
    /// The keys in `localStorage` whose entries have been copied, and are removed once the copies are saved.
    migrated: RefCell<Vec<String>>,
    is_save_due: Cell<bool>,
    has_asked_to_persist: Cell<bool>,
    is_persistent: ArcRwSignal<bool>,
    trouble: ArcRwSignal<Option<Trouble>>,
    changed: ArcTrigger,
    changed_elsewhere: ArcTrigger,
}

fn connection() -> &'static Connection {
    thread_local! {
        static CONNECTION: &'static Connection = Box::leak(Box::new(Connection {
            storage: Storage::new(random_u32(), clock::now, on_write),
            database: OnceCell::new(),
            tabs: OtherTabs::listen(hear),
            loaded: Mutex::default(),
            migrated: RefCell::default(),
            is_save_due: Cell::default(),
            has_asked_to_persist: Cell::default(),
            is_persistent: ArcRwSignal::default(),
            trouble: ArcRwSignal::default(),
            changed: ArcTrigger::new(),
            changed_elsewhere: ArcTrigger::new(),
        }));
    }
    CONNECTION.with(|connection| *connection)
}

pub fn storage() -> &'static Storage {
    &connection().storage
}

/// Like [`storage`], but the memo or effect that calls this runs again after any change, in any tab.
pub fn watched() -> &'static Storage {
    connection().changed.track();
    storage()
}

/// Calls `changed` whenever another tab writes, for as long as the current component lives.
pub fn on_change_elsewhere(changed: impl Fn() + 'static) {
    Effect::watch(|| connection().changed_elsewhere.track(), move |_, _, _| changed(), false);
}

pub fn trouble() -> Option<Trouble> {
    connection().trouble.get()
}

pub fn risk() -> Option<Risk> {
    let vendor = js_sys::Reflect::get(&window().navigator(), &"vendor".into())
        .ok()
        .and_then(|vendor| vendor.as_string());
    if window().top().ok().flatten() != Some(window()) {
        Some(Risk::InFrame)
    } else if connection().is_persistent.get() {
        None
    } else {
        Some(if vendor.is_some_and(|vendor| vendor.starts_with("Apple")) {
            Risk::Safari
        } else {
            Risk::LowSpace
        })
    }
}

/// Loads the entries whose keys start with these prefixes. If that fails, the tab works on in memory and saves nothing,
/// because it might overwrite what it could not read.
pub async fn load(prefixes: &[&str]) {
    let (connection, (done, loading)) = (connection(), oneshot::channel());
    let prefixes: Vec<String> = prefixes.iter().map(|&prefix| prefix.into()).collect();
    // The load goes on if its page is left, because IndexedDB would still call the callbacks of a dropped request.
    spawn_local(async move {
        let mut loaded = connection.loaded.lock().await;
        if connection.database.get().is_none() {
            connection.open(&mut loaded).await;
        }
        connection.read(&prefixes, &mut loaded).await;
        _ = done.send(());
    });
    _ = loading.await;
}

fn on_write() {
    let connection = connection();
    connection.changed.notify();
    if !connection.is_save_due.replace(true) {
        queue_microtask(|| connection.save());
    }
}

fn hear(changes: Vec<storage::Change>) {
    let connection = connection();
    connection.storage.hear(changes);
    connection.changed.notify();
    connection.changed_elsewhere.notify();
}

impl Connection {
    async fn open(&'static self, loaded: &mut Vec<String>) {
        let database = Indexed::open().await.ok();
        if let Some(database) = &database
            && let Ok(device) = database.device(random_u32()).await
        {
            self.storage.set_device(device);
        }
        self.trouble.set(database.is_none().then_some(Trouble::Blocked));
        _ = self.database.set(database);
        if storage::has_earlier_entries(&BrowserStore) {
            self.read(&[String::new()], loaded).await;
            self.migrated.replace(storage::migrate(&BrowserStore, &self.storage));
        }
        self.check_persistence(web_sys::StorageManager::persisted);
    }

    fn usable(&self) -> Option<&Indexed> {
        self.database.get()?.as_ref().filter(|_| self.trouble.get_untracked() != Some(Trouble::Blocked))
    }

    async fn read(&self, prefixes: &[String], loaded: &mut Vec<String>) -> Option<()> {
        let database = self.usable()?;
        for prefix in prefixes {
            if !loaded.iter().any(|earlier| prefix.starts_with(earlier)) {
                let entries =
                    database.read(prefix).await.inspect_err(|_| self.trouble.set(Some(Trouble::Blocked)));
                self.storage.take_in(entries.ok()?);
                loaded.push(prefix.clone());
            }
        }
        Some(())
    }

    fn save(&'static self) {
        self.is_save_due.set(false);
        let Some(database) = self.usable() else { return };
        let batch = self.storage.batch();
        let saving = database.write(&batch.changes);
        // Tell them now, since this tab may close before the save ends. A batch that failed is not told a second time.
        if let Some(tabs) = self.tabs.as_ref().filter(|_| self.trouble.get_untracked().is_none()) {
            tabs.tell(&batch.changes);
        }
        if !self.has_asked_to_persist.replace(true) {
            self.check_persistence(web_sys::StorageManager::persist);
        }
        spawn_local(async move {
            let is_saved = if let Ok(saving) = saving { saving.await } else { false };
            let had_failed = self.trouble.get_untracked() == Some(Trouble::Full);
            if is_saved {
                self.storage.mark_saved(&batch);
                self.migrated.take().iter().for_each(|key| BrowserStore.remove(key));
                self.tabs.as_ref().filter(|_| had_failed).inspect(|tabs| tabs.tell(&batch.changes));
            } else if !self.is_save_due.replace(true) {
                set_timeout(|| self.save(), BEFORE_RETRY);
            }
            if is_saved == had_failed && self.usable().is_some() {
                self.trouble.set((!is_saved).then_some(Trouble::Full));
            }
        });
    }

    fn check_persistence(
        &'static self,
        ask: fn(&web_sys::StorageManager) -> Result<js_sys::Promise, wasm_bindgen::JsValue>,
    ) {
        // The manager is missing without HTTPS, and then asking it throws.
        if let Ok(answer) = ask(&window().navigator().storage()) {
            spawn_local(async move {
                self.is_persistent.set(JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy()))
            });
        }
    }
}

/// A signal for a field. What is typed goes to `write`, and the field follows any other change to what `read` gives.
pub fn bind(
    read: impl Fn() -> String + Send + Sync + 'static,
    write: impl Fn(&str) + 'static,
) -> RwSignal<String> {
    let stored = Memo::new(move |_| read());
    let text = RwSignal::new(stored.get_untracked());
    let differs = move || *text.read_untracked() != *stored.read_untracked();
    Effect::watch(move || text.get(), move |typed, _, _| _ = differs().then(|| write(typed)), false);
    Effect::watch(
        move || stored.get(),
        move |stored, _, _| _ = differs().then(|| text.set(stored.clone())),
        false,
    );
    text
}

/// A signal for a field whose text is stored under `key`.
pub fn bind_key(key: String) -> RwSignal<String> {
    let read_key = key.clone();
    bind(move || watched().text(&read_key), move |text| storage().set(&key, text))
}
