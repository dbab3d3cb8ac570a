//! Where the record and the classroom keep what a user has made.

/// Text under keys, such as a browser's `localStorage`. Other programs may share it.
pub trait Store {
    /// The keys as they are now, whatever is written while they are read.
    fn keys(&self) -> Result<Box<dyn Iterator<Item = String>>, StoreError>;
    fn get(&self, key: &str) -> Result<Option<String>, StoreError>;
    fn set(&self, key: &str, value: &str) -> Result<(), StoreError>;
    fn remove(&self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this browser’s storage is blocked or full")]
pub struct StoreError;
