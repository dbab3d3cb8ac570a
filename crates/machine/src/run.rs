//! A compiled program, and one run of it.

use std::{collections::BTreeSet, rc::Rc};

use sameseed_compiler::diagnostic::Diagnostic;
use serde::{Deserialize, Serialize};

use crate::{
    DataFile, Draw, FolderError, Outcome, Piece, Place, Status, TestResult, image::Image, machine::Machine,
    op::Op,
};

/// A compiled program. It is immutable and cheap to clone, and can be run any number of times.
#[derive(Clone)]
pub struct Program(pub(crate) Rc<Image>);

impl Program {
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.0.warnings
    }

    /// The lines that have a statement, in the methods that anything calls. Empty unless it came from
    /// [`compile_traced`](crate::compile_traced).
    pub fn lines(&self) -> BTreeSet<Place> {
        let places = self.0.code.iter().zip(&self.0.places);
        places.filter(|(op, _)| **op == Op::Visit).map(|(_, place)| *place).collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The seed of the one generator that every unseeded source of randomness uses.
    pub seed: i64,
    /// Decides what a JDK leaves to chance: identity hashes, and the order of `Set.of` and `Map.of`. With 0, those two
    /// keep the order given.
    pub hash_seed: i64,
    pub clock: Clock,
    pub limits: Limits,
    pub records_draws: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clock {
    /// The time is always this many milliseconds since 1970, and sleeping is skipped.
    Frozen(i64),
    /// The host calls [`Run::set_time`] before each step.
    #[default]
    Host,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// A step is a call, a jump, or a similar amount of library work. After this many, the run is stopped.
    pub steps: u64,
    /// The most calls in progress. One more throws `StackOverflowError`.
    pub depth: u32,
    /// The most bytes in reachable objects. More throws `OutOfMemoryError`.
    pub memory: u32,
    /// The most bytes printed to `System.out`. More stops the run, and so do 16 MB on `System.err`.
    pub output: u64,
}

impl Limits {
    pub const USUAL: Self =
        Self { steps: 10_000_000_000, depth: 20_000, memory: 256 << 20, output: 16 << 20 };

    /// The usual limits for a run of tests, in which `steps` and `output` apply to each test afresh.
    pub fn for_each_test() -> Self {
        Self { steps: 1_000_000_000, output: 1 << 20, ..Self::default() }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::USUAL
    }
}

/// One execution of a [`Program`]. The host calls [`Run::step`] until the status is [`Status::Ended`].
pub struct Run(pub(crate) Machine);

impl Run {
    pub fn new(program: &Program, settings: Settings) -> Self {
        Self(Machine::new(program.0.clone(), settings))
    }

    /// Runs for about `fuel` steps. A laptop does roughly 100 million steps a second.
    pub fn step(&mut self, fuel: u32) -> Status {
        self.0.step(fuel)
    }

    /// Sets the clock, in nanoseconds since 1970. A frozen clock ignores this.
    pub fn set_time(&mut self, nanos: i64) {
        self.0.set_time(nanos);
    }

    /// Sets what `main` is given as `args`. Call it before the first step.
    pub fn set_arguments(&mut self, arguments: Vec<String>) {
        self.0.program_arguments = arguments;
    }

    /// Puts a file in the run's folder. Call it before the first step.
    pub fn add_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), FolderError> {
        self.0.folder.add(name, bytes)
    }

    /// Makes any use of a file end the run as unsupported. A host that may lack a program's data files calls this, so
    /// that a missing file is not taken for the program's mistake.
    pub fn refuse_files(&mut self) {
        self.0.refuses_files = true;
    }

    /// The files that the run has made, written or renamed.
    pub fn written_files(&self) -> Vec<DataFile> {
        self.0.folder.changed_files()
    }

    /// Makes a run of tests ignore `@Disabled` and `@Ignore`.
    pub fn include_disabled_tests(&mut self) {
        self.0.runs_disabled_tests = true;
    }

    /// Returns the results of the tests that have ended since the last call.
    pub fn take_test_results(&mut self) -> Vec<TestResult> {
        std::mem::take(&mut self.0.test_results)
    }

    /// Collects garbage before every allocation, so that a test finds any object that is freed while it is in use.
    pub fn stress_collector(&mut self) {
        self.0.heap.stress();
    }

    /// Adds to standard input. A line needs its `\n`.
    pub fn give_input(&mut self, bytes: &[u8]) {
        self.0.console.give_input(bytes);
    }

    pub fn close_input(&mut self) {
        self.0.console.close_input();
    }

    /// Ends the run, unless it has already ended.
    pub fn stop(&mut self) -> Outcome {
        self.0.stop(None)
    }

    pub fn steps(&self) -> u64 {
        self.0.steps
    }

    /// The loop that is sure to keep the run from finishing, other than by a crash. `None` proves nothing.
    pub fn certain_endless_loop(&self) -> Option<Place> {
        self.0.certain_endless_loop()
    }

    /// Whether anything so far could have gone differently with another [`Settings::hash_seed`].
    pub fn has_used_hash_seed(&self) -> bool {
        self.0.has_used_hash_seed
    }

    pub fn has_read_clock(&self) -> bool {
        self.0.has_read_clock
    }

    /// What the run has done that works here, but may not on a JDK. Each span has only a file and a line.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.0.warnings
    }

    /// Returns the lines of [`Program::lines`] that the run has reached since the last call.
    pub fn take_visited(&mut self) -> BTreeSet<Place> {
        std::mem::take(&mut self.0.visited)
    }

    /// Returns the output since the last call.
    pub fn take_output(&mut self) -> Vec<Piece> {
        self.0.console.take_output()
    }

    /// Returns the random draws since the last call, if the settings record them. Only a run's first 10,000 are kept.
    pub fn take_draws(&mut self) -> Vec<Draw> {
        std::mem::take(&mut self.0.draws)
    }
}
