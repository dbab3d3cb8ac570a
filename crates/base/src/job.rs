//! Long work as plain data, which crosses to the Web Worker as bytes and runs there.

use serde::{Serialize, de::DeserializeOwned};

/// Takes the share of a job that is done, from 0 to 1.
pub type Progress<'a> = &'a mut dyn FnMut(f64);

/// Only a worker calls `run`, so the page does not link what a job needs.
pub trait Job: Serialize + DeserializeOwned + 'static {
    /// Unique among jobs of both kinds: the worker finds the job by it.
    const NAME: &'static str;
    type Output: Serialize + DeserializeOwned + Send + Sync + 'static;

    fn run(self, progress: Progress) -> Self::Output;
}

/// A job whose result is a file to download.
pub trait FileJob: Serialize + DeserializeOwned {
    const NAME: &'static str;

    fn write(self) -> Vec<u8>;
}

/// Runs a job as a worker gets it, and encodes its output for the page.
pub fn run_encoded<J: Job>(job: &[u8], progress: Progress) -> Vec<u8> {
    encode(&decode::<J>(job).run(progress))
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("jobs are plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("the page and the worker are of one release")
}
