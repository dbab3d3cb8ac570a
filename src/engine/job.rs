//! Long work, described so that it can cross to a Web Worker as bytes and run there.

use serde::{Serialize, de::DeserializeOwned};

pub trait Job: Serialize + DeserializeOwned + 'static {
    /// Unique among jobs: the worker finds the job's [`Handler`] by it.
    const NAME: &'static str;
    type Output: Serialize + DeserializeOwned + 'static;

    /// Does the work, now and then reporting the share that is done, from 0 to 1.
    fn run(self, progress: &mut dyn FnMut(f64)) -> Self::Output;
}

/// A [`Job`] with its types erased.
pub struct Handler {
    pub name: &'static str,
    pub run: fn(&[u8], &mut dyn FnMut(f64)) -> Vec<u8>,
}

impl Handler {
    pub const fn of<J: Job>() -> Self {
        Self { name: J::NAME, run: |job, progress| encode(&decode::<J>(job).run(progress)) }
    }
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("jobs are plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("the page and the worker run the same module")
}
