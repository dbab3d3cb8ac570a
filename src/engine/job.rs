//! Long work, described so that it can cross to a Web Worker as bytes and run there.

use serde::{Serialize, de::DeserializeOwned};

/// Takes the share of a job that is done, from 0 to 1.
pub type Progress<'a> = &'a mut dyn FnMut(f64);

pub trait Job: Serialize + DeserializeOwned + 'static {
    /// Unique among jobs: the worker finds the job's [`Handler`] by it.
    const NAME: &'static str;
    type Output: Serialize + DeserializeOwned + 'static;

    fn run(self, progress: Progress) -> Self::Output;
}

/// A job whose result is a text file, too large for the page to handle.
pub trait FileJob: Serialize + DeserializeOwned {
    /// Unique among jobs of both kinds.
    const NAME: &'static str;

    fn write(self) -> String;
}

/// A [`Job`] or a [`FileJob`] with its types erased.
pub struct Handler {
    pub name: &'static str,
    pub run: fn(&[u8], Progress) -> Vec<u8>,
}

impl Handler {
    pub const fn of<J: Job>() -> Self {
        Self { name: J::NAME, run: |job, progress| encode(&decode::<J>(job).run(progress)) }
    }

    pub const fn of_file<J: FileJob>() -> Self {
        Self { name: J::NAME, run: |job, _| decode::<J>(job).write().into_bytes() }
    }
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("jobs are plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("the page and the worker run the same module")
}
