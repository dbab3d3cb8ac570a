//! A compiled program, and one run of it.

use std::{collections::BTreeSet, rc::Rc};

use sameseed_compiler::{
    diagnostic::{Diagnostic, Severity},
    source::SourceFile,
};
use serde::{Deserialize, Serialize};

use crate::{
    Draw, Outcome, Piece, Place, Status,
    image::Image,
    link::{Linker, link},
    machine::Machine,
    op::Op,
};

pub fn compile(files: &[SourceFile]) -> Result<Program, Refusal> {
    build(files, false)
}

/// The same program, but slower: its runs know which lines they reached.
pub fn compile_traced(files: &[SourceFile]) -> Result<Program, Refusal> {
    build(files, true)
}

fn build(files: &[SourceFile], is_traced: bool) -> Result<Program, Refusal> {
    let Linker { checker, image, .. } = link(files, is_traced)?;
    let file_names = files.iter().map(|file| file.name.clone()).collect();
    Ok(Program(Rc::new(Image { file_names, warnings: checker.diagnostics, ..image })))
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
pub struct Program(pub(crate) Rc<Image>);

impl Program {
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.0.warnings
    }

    /// If it is traced, the lines with a statement, in the methods that anything calls.
    pub fn lines(&self) -> BTreeSet<Place> {
        let places = self.0.code.iter().zip(&self.0.places);
        places.filter(|(op, _)| **op == Op::Visit).map(|(_, place)| *place).collect()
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
    /// A step is a call, a jump, or as much work in the library. Past this, the run is stopped.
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
        Self { steps: 10_000_000_000, depth: 20_000, memory: 256 << 20, output: 16 << 20 }
    }
}

pub struct Run(Machine);

impl Run {
    pub fn new(program: &Program, settings: Settings) -> Self {
        Self(Machine::new(program.0.clone(), settings))
    }

    /// Runs for about `fuel` steps, of which a laptop takes some 100 million a second.
    pub fn step(&mut self, fuel: u32) -> Status {
        self.0.step(fuel)
    }

    /// Nanoseconds since 1970. A frozen clock ignores it.
    pub fn set_time(&mut self, nanos: i64) {
        self.0.set_time(nanos);
    }

    /// Adds to standard input. A line needs its `\n`.
    pub fn give_input(&mut self, bytes: &[u8]) {
        self.0.console.give_input(bytes);
    }

    pub fn close_input(&mut self) {
        self.0.console.close_input();
    }

    /// Ends the run, unless it has ended.
    pub fn stop(&mut self) -> Outcome {
        self.0.stop(None)
    }

    pub fn steps(&self) -> u64 {
        self.0.steps
    }

    /// Those of [`Program::lines`] that it has reached.
    pub fn visited(&self) -> &BTreeSet<Place> {
        &self.0.visited
    }

    /// What has been printed since this was last called.
    pub fn take_output(&mut self) -> Vec<Piece> {
        self.0.console.take_output()
    }

    /// What has been drawn since this was last called, if the settings ask for it. Only a run's first 10,000 draws are kept.
    pub fn take_draws(&mut self) -> Vec<Draw> {
        std::mem::take(&mut self.0.draws)
    }
}
