//! Helpers shared by the test binaries. Each binary uses only some of them.
#![allow(dead_code)]

pub mod pinned;
pub mod playing;
