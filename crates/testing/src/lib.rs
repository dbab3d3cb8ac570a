//! What the other crates' tests share. Their data is in `tests/` at the root of the repository.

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

/// Seeds whose first `nextInt(100)` has to draw again.
pub const REJECTING_SEEDS: [i32; 2] = [51_102_269, 76_974_151];

/// A file of the repository, by its path from the root.
pub fn repository_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// Property tests draw the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(61), failure_persistence: None, ..Config::default() }
}

/// The result of a job whose pauses never wait.
pub fn finished<T>(job: impl Future<Output = T>) -> T {
    match pin!(job).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => panic!("the job waited"),
    }
}
