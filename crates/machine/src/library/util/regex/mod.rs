//! Java's regular expressions, translated for `regex-lite`, which never backtracks and so always ends.
//!
//! What cannot be translated exactly, such as looking ahead or a back reference, is not supported.

mod class;
pub mod matcher;
pub mod pattern;
mod translate;
