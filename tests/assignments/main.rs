//! Checking and diagnosing programs, a teacher's own assignments, and marking a class.
#![cfg(not(target_arch = "wasm32"))]

mod accuracy;
mod checking;
mod grader;
mod marks;
mod own;
mod packs;
mod programs;
#[path = "../support/store.rs"]
mod store;
