//! The parts of Java that an introductory program can see. `docs/java.md` says how far the match goes.

pub mod check;
pub mod diagnostic;
mod flow;
pub mod jdk;
pub mod model;
pub mod source;
pub mod syntax;
pub mod tokens;
mod traps;
