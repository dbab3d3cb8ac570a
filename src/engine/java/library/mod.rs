//! The classes that a program can use: Java source of our own, with its `native` methods in Rust.

pub mod jdk;

/// The source of a top-level class, such as `java.util.Map`.
pub fn source(_class: &str) -> Option<&'static str> {
    todo!()
}
