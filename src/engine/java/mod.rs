//! The parts of Java that an introductory program can see. `docs/java.md` says how far the match goes.

pub mod check;
pub mod diagnostic;
mod flow;
pub mod library;
pub mod model;
pub mod printf;
mod random;
pub mod scanner;
pub mod source;
pub mod syntax;
pub mod tokens;
mod traps;
pub mod vm;

pub use random::Random;

/// `String.hashCode()`.
pub fn hash_code(text: &str) -> i32 {
    hash_code_with(0, text)
}

/// The `hashCode()` of a string that had `hash`, once `more` is appended.
pub fn hash_code_with(hash: i32, more: &str) -> i32 {
    more.encode_utf16().fold(hash, |hash, unit| hash.wrapping_mul(31).wrapping_add(unit.into()))
}
