//! From text to a tree in which every node knows its place.

pub mod tree;

use super::{diagnostic::Diagnostic, source::FileId};

pub fn parse(file: FileId, _text: &str) -> Result<tree::Unit, Diagnostic> {
    todo!("{file:?}")
}
