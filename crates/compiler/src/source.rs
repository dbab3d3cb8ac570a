//! A program's files, and places in them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceFile {
    /// Such as `Guess.java`.
    pub name: String,
    pub text: String,
}

/// The class that a file is named for: `Dog`, for `pets/Dog.java`.
pub fn stem(file_name: &str) -> &str {
    let name = file_name.rsplit('/').next().unwrap_or(file_name);
    name.strip_suffix(".java").unwrap_or(name)
}

/// An index into the program's files, or the library.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FileId(pub u16);

impl FileId {
    pub const LIBRARY: Self = Self(u16::MAX);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub file: FileId,
    /// The line, counted from 1. For a construct on several lines, this is the one that javac names: that of
    /// a binary operator, a member's dot, a call's opening parenthesis, or a declaration's name.
    pub line: u32,
    /// The start and end of the whole construct, as byte offsets into the file's text.
    pub start: u32,
    pub end: u32,
}
