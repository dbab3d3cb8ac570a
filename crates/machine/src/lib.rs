//! The back end: from a checked model to bytecode, and the machine that runs it.

mod builtin;
mod disassembler;
mod emit;
mod explain;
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

pub use disassembler::{Listing, disassemble};
pub use outcome::{Crash, Draw, Limit, Outcome, Piece, Place, Read, Status, Stream, Thrown, TraceLine};
pub use recompiler::Recompiler;
pub use run::{Clock, Limits, Program, Refusal, Run, Settings, compile, compile_traced};
