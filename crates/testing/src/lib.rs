//! Helpers shared by the other crates' tests. Their data is in `tests/` at the root of the repository.
//!
//! This crate is only ever a dev-dependency, and is not published. Its helpers panic on any failure, so a
//! missing JDK or fixture fails a test instead of skipping it.

pub mod answers;
pub mod jdk;
pub mod store;
pub mod students;

use std::{
    path::{Path, PathBuf},
    pin::pin,
    task::{Context, Poll, Waker},
};

use proptest::test_runner::{Config, RngSeed};

/// Seeds whose first `nextInt(100)` rejects a draw and takes another.
pub const REJECTING_SEEDS: [i32; 2] = [51_102_269, 76_974_151];

/// Resolves a path that is relative to the repository's root.
pub fn repository_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// A proptest configuration with a fixed seed, so that every run tests the same cases.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(61), failure_persistence: None, ..Config::default() }
}

/// Polls a future once and returns its result. Panics if the future is not ready.
pub fn finished<T>(job: impl Future<Output = T>) -> T {
    match pin!(job).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => panic!("the job waited"),
    }
}
