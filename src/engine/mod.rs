//! The rules, in plain Rust: no browser, no clock and no entropy.

pub mod codebreaker;
pub mod words;
