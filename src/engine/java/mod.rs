//! The parts of Java that an introductory program can see. `docs/java.md` says how far the match goes.

pub mod printf;
mod random;
pub mod scanner;

pub use random::Random;

/// `String.hashCode()`.
pub fn hash_code(text: &str) -> i32 {
    text.encode_utf16().fold(0, |hash: i32, unit| hash.wrapping_mul(31).wrapping_add(unit.into()))
}
