//! The classes that a program can use: Java source of our own, with its `native` methods in Rust.

mod io;
pub mod jdk;
pub mod lang;
mod math;
mod sources;
mod util;

pub use sources::{classes, source};

use super::vm::native::Natives;

/// Offers the native methods of a class, given its binary name, such as `java.util.Map$Entry`.
pub fn bind(class: &str, natives: &mut Natives) {
    match class.strip_prefix("java.").and_then(|class| class.split_once('.')) {
        Some(("io", class)) => io::bind(class, natives),
        Some(("lang", class)) => lang::bind(class, natives),
        Some(("math", "BigInteger")) => math::bind(natives),
        Some(("util", class)) => util::bind(class, natives),
        _ => {}
    }
}
