//! The rules, in plain Rust: no browser, no clock and no entropy.

pub mod classroom;
pub mod codebreaker;
pub mod date;
pub mod drawing;
pub mod games;
pub mod guess;
pub mod hash;
pub mod icon;
pub mod java;
pub mod job;
pub mod labs;
pub mod playground;
pub mod query;
pub mod record;
pub mod route;
pub mod seed;
pub mod store;
pub mod text;
pub mod words;
