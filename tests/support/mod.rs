//! Shared by the host's test crates, each of which uses only a part.
#![allow(dead_code)]

pub mod answers;
pub mod jdk;
pub mod pinned;
pub mod playing;
pub mod store;

use std::{
    pin::pin,
    task::{Context, Poll, Waker},
};

use proptest::test_runner::{Config, RngSeed};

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
