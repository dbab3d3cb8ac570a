//! The IndexedDB database: one store of texts by key, and one for this device's number.

use futures::{channel::oneshot, future};
use idb::{Database, KeyRange, Query, TransactionMode, builder::ObjectStoreBuilder};
use sameseed_classroom::storage::{Change, Device};
use wasm_bindgen::JsValue;

const NAME: &str = "sameseed";
const ENTRIES: &str = "entries";
const DEVICE: &str = "device";

pub struct Indexed(Database);

impl Indexed {
    pub async fn open() -> Result<Self, idb::Error> {
        let builder = Database::builder(NAME).version(1);
        let builder = [ENTRIES, DEVICE]
            .map(ObjectStoreBuilder::new)
            .into_iter()
            .fold(builder, |builder, store| builder.add_object_store(store));
        let mut database = builder.build().await?;
        // Let another tab delete or upgrade the database. This tab then says that it is not saving.
        database.on_version_change(|event| {
            _ = event
                .target()
                .map(Database::try_from)
                .map(|database| database.map(|database| database.close()))
        });
        Ok(Self(database))
    }

    /// This device's number, which becomes `new` if it has none. It is kept with the entries, so that after they have
    /// been cleared, new work is not taken for a later version of what is in a backup.
    pub async fn device(&self, new: Device) -> Result<Device, idb::Error> {
        let (store, key) = (
            self.0.transaction(&[DEVICE], TransactionMode::ReadWrite)?.object_store(DEVICE)?,
            JsValue::from(0),
        );
        match store.get(key.clone())?.await?.and_then(|device| device.as_f64()) {
            Some(device) => Ok(device as Device),
            None => store.put(&new.into(), Some(&key)).map(|_| new),
        }
    }

    /// The entries whose keys start with `prefix`.
    pub async fn read(&self, prefix: &str) -> Result<Vec<(String, String)>, idb::Error> {
        let store = self.0.transaction(&[ENTRIES], TransactionMode::ReadOnly)?.object_store(ENTRIES)?;
        let range = || {
            KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None)
                .map(Query::from)
                .map(Some)
        };
        let (keys, values) =
            (store.get_all_keys(range()?, None)?.into_future(), store.get_all(range()?, None)?.into_future());
        let (keys, values) = future::join(keys, values).await;
        Ok(keys?
            .iter()
            .zip(values?)
            .filter_map(|(key, value)| key.as_string().zip(value.as_string()))
            .collect())
    }

    /// Starts to save all the changes or none, at once, so that closing the tab does not lose them. The future says
    /// whether they were saved.
    pub fn write(&self, changes: &[Change]) -> Result<impl Future<Output = bool> + use<>, idb::Error> {
        let mut transaction = self.0.transaction(&[ENTRIES], TransactionMode::ReadWrite)?;
        let store = transaction.object_store(ENTRIES)?;
        let request = |(key, text): &Change| match text {
            Some(text) => store.put(&text.into(), Some(&key.into())).map(drop),
            None => store.delete(JsValue::from(key)).map(drop),
        };
        if let Err(error) = changes.iter().try_for_each(request) {
            _ = transaction.abort();
            return Err(error);
        }
        // A full disk aborts a transaction without an error event, so these two events are the ones to wait for.
        let ((complete, completed), (abort, aborted)) = (oneshot::channel(), oneshot::channel());
        transaction.on_complete(move |_| _ = complete.send(true));
        transaction.on_abort(move |_| _ = abort.send(false));
        let transaction = transaction.commit()?;
        Ok(async move {
            let (is_saved, _) = future::select(completed, aborted).await.factor_first();
            drop(transaction);
            is_saved == Ok(true)
        })
    }
}
