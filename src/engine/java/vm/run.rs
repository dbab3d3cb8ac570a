//! A compiled program, and one run of it.

use serde::{Deserialize, Serialize};

use super::{Draw, Outcome, Piece, Status};
use crate::engine::java::{
    diagnostic::{Diagnostic, Severity},
    source::SourceFile,
};

pub fn compile(_files: &[SourceFile]) -> Result<Program, Refusal> {
    todo!()
}

/// Why a program cannot start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    pub diagnostics: Vec<Diagnostic>,
}

impl Refusal {
    /// Whether the outcome is `Not supported here`, rather than `Does not compile`.
    pub fn is_unsupported(&self) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Unsupported)
    }

    /// As in a terminal.
    pub fn exit_status(&self) -> i32 {
        if self.is_unsupported() { 69 } else { 65 }
    }
}

/// It never changes, and its clones share it.
#[derive(Clone)]
pub struct Program;

impl Program {
    pub fn warnings(&self) -> &[Diagnostic] {
        todo!()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// Of the one generator that every unseeded source of chance draws from.
    pub seed: i64,
    pub clock: Clock,
    pub limits: Limits,
    pub records_draws: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clock {
    /// Milliseconds since 1970. Sleeping is skipped.
    Frozen(i64),
    /// The host calls [`Run::set_time`] before each step.
    #[default]
    Host,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// A step is a call, a turn of a loop, or as much work in the library. Past this, the run is stopped.
    pub steps: u64,
    /// Calls in progress. Past this, `StackOverflowError` is thrown.
    pub depth: u32,
    /// Bytes in reachable objects. Past this, `OutOfMemoryError` is thrown.
    pub memory: u32,
    /// Bytes printed. Past this, the run is stopped.
    pub output: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { steps: 10_000_000_000, depth: 20_000, memory: 512 << 20, output: 16 << 20 }
    }
}

pub struct Run;

impl Run {
    pub fn new(_program: &Program, _settings: Settings) -> Self {
        todo!()
    }

    /// Runs for about `fuel` steps, of which a laptop takes some 50 million a second.
    pub fn step(&mut self, _fuel: u32) -> Status {
        todo!()
    }

    /// Nanoseconds since 1970. A frozen clock ignores it.
    pub fn set_time(&mut self, _nanos: i64) {
        todo!()
    }

    /// Adds to standard input. A line needs its `\n`.
    pub fn give_input(&mut self, _bytes: &[u8]) {
        todo!()
    }

    pub fn close_input(&mut self) {
        todo!()
    }

    /// Ends the run, unless it has ended.
    pub fn stop(&mut self) -> Outcome {
        todo!()
    }

    /// What has been printed since this was last called.
    pub fn take_output(&mut self) -> Vec<Piece> {
        todo!()
    }

    /// What has been drawn since this was last called, if the settings ask for it.
    pub fn take_draws(&mut self) -> Vec<Draw> {
        todo!()
    }
}
