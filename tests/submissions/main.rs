//! Whose each file is, in the page and in the pack's grader.
#![cfg(not(target_arch = "wasm32"))]

mod download;
mod gradebooks;
mod limits;
mod properties;
#[path = "../support/mod.rs"]
mod support;
mod table;
