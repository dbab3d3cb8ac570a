//! Shared by these tests, each of which uses only a part.
#![allow(dead_code)]

pub mod pinned;
pub mod playing;
