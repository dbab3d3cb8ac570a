//! The interface to persistent storage, used by the games' record and by the classroom.

/// A key-value store of strings, such as a browser's `localStorage`. Other programs may share it.
pub trait Store {
    /// A snapshot of the keys. Writing to the store while iterating does not affect it.
    fn keys(&self) -> Result<Box<dyn Iterator<Item = String>>, StoreError>;
    fn get(&self, key: &str) -> Result<Option<String>, StoreError>;
    fn set(&self, key: &str, value: &str) -> Result<(), StoreError>;
    fn remove(&self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this browser’s storage is blocked or full")]
pub struct StoreError;
