//! The classes that a program can use: Java source of our own, with its `native` methods in Rust.

pub mod jdk;
mod sources;

pub use sources::{classes, source};
