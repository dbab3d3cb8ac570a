//! From text to a tree in which every node knows its place.
//!
//! A file may start with a byte-order mark, end its lines in any way, and end with Ctrl-Z.

mod braces;
mod lexer;
mod parser;
mod token;
pub mod tree;
pub mod walk;

use crate::{diagnostic::Diagnostic, source::FileId};

/// How deep a tree may be. Later stages recurse on it, and a browser's stack is small.
pub const MAX_DEPTH: u32 = 400;

/// Parses a file. It stops at the first error, which is on the line that javac names first.
pub fn parse(file: FileId, text: &str) -> Result<tree::Unit, Diagnostic> {
    parser::Parser::new(file, text, lexer::tokenize(file, text)).finish()
}

/// The error is boxed to keep the frames of a deep recursion small.
type Parsed<T> = Result<T, Box<Diagnostic>>;

fn refuse<T>(diagnostic: Diagnostic) -> Parsed<T> {
    Err(Box::new(diagnostic))
}
