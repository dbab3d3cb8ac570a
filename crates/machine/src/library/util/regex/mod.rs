//! Java's regular expressions. Like a JDK's, they are matched by backtracking, here within a limit on work.
//!
//! `parse` makes a tree, `program` turns that into instructions, and `search` runs them on UTF-16 text.

pub mod matcher;
mod parse;
pub mod pattern;
mod program;
mod search;
mod set;
