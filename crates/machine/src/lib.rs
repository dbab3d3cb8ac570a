//! The Java back end. It compiles a checked model to bytecode and runs it, with a class library of its own.
//!
//! [`compile()`] makes a [`Program`], and a [`Run`] executes it a step at a time. `docs/compiler.md` is a guide to the
//! code, and `docs/java.md` lists what is supported.
//!
//! # Invariants
//!
//! - A run is deterministic. Its source, [`Settings`], arguments, files, input and clock readings decide everything, and the crate
//!   itself reads no clock, file or source of randomness.
//! - Java calls never use Rust's stack, so a run can pause anywhere.
//! - Work that takes a variable time burns fuel, and memory is counted, so every run stays within its [`Limits`].
//! - Apart from the differences in `docs/java.md`, a run either behaves as on JDK 25 or ends as unsupported.

mod builtin;
mod compile;
mod disassembler;
mod emit;
mod explain;
mod folder;
mod generator;
mod heap;
mod image;
pub mod library;
mod link;
mod machine;
mod native;
mod op;
mod outcome;
mod recompiler;
mod run;
mod test_result;

pub use compile::{Entry, Options, Refusal, compile, compile_tests, compile_traced, compile_with};
pub use disassembler::{Listing, disassemble};
pub use folder::{DataFile, FolderError, MAX_FOLDER_BYTES, MAX_FOLDER_ENTRIES};
pub use outcome::{Crash, Draw, Limit, Outcome, Piece, Place, Read, Status, Stream, Thrown, TraceLine};
pub use recompiler::Recompiler;
pub use run::{Clock, Limits, Program, Run, Settings};
pub use test_result::{Failure, Tally, TestResult, Verdict};
