//! The Java page's rules: editing, keeping, sharing and running a program.
#![cfg(not(target_arch = "wasm32"))]

mod editing;
mod keeping;
mod running;
mod sharing;
#[path = "../support/mod.rs"]
mod support;
