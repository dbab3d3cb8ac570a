//! The Java front end. It turns source files into a checked [`model`], or into diagnostics that a beginner can act on.
//!
//! [`check::Checker::check`] runs the stages in order: [`syntax`], [`check`], flow analysis, and warnings for common
//! mistakes. `docs/compiler.md` is a guide to the code, and `docs/java.md` lists what is supported.
//!
//! # Invariants
//!
//! - The first error is on the line that javac names first.
//! - A feature that a JDK has and we lack is reported as unsupported, not as an error.
//! - No source causes a panic or a hang. Depth, size and type inference all have limits.
//! - In the model, every name is resolved, and every conversion and cast is an explicit node.
//! - The crate knows nothing of bytecode or assignments. The class library is passed in as a [`check::Library`].

pub mod check;
pub mod diagnostic;
mod flow;
pub mod jdk;
pub mod model;
pub mod source;
pub mod syntax;
pub mod tokens;
mod traps;

pub use flow::never_ends;
