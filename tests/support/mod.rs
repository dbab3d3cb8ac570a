//! Shared by the host's test crates, each of which uses only a part.
#![allow(dead_code)]

pub mod answers;
pub mod jdk;
pub mod pinned;
pub mod playing;
pub mod store;

use proptest::test_runner::{Config, RngSeed};

/// Property tests draw the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(61), failure_persistence: None, ..Config::default() }
}
