//! One check of an assignment: a run of the program, a call, or a JUnit test.

use sameseed_compiler::source::SourceFile;
use serde::{Deserialize, Serialize};

use super::terminal;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub name: String,
    pub kind: CaseKind,
    /// The method that a call is about, or the class of a test. It is empty for a run.
    pub group: String,
    /// The calls of a group each hold the points of the whole group. A case that is worth 0 is extra work, which
    /// changes neither the verdict nor the mark.
    pub points: f64,
    /// Each line ends in `\n`.
    pub input: String,
    /// The program runs once for each seed. Its unseeded random numbers are drawn from `new Random(seed)`.
    pub seeds: Vec<i32>,
    /// What a run or a `void` call should print, or the value of any other call.
    pub expected: String,
    /// The byte offset in `expected` at which the solution read each line of input. It is empty if that is not known.
    pub typed_at: Vec<usize>,
    /// The calls by which the solution drew unseeded random numbers, such as `nextInt(6)`.
    pub draws: Vec<String>,
    pub is_hidden: bool,
}

impl Default for Case {
    fn default() -> Self {
        Self {
            name: String::new(),
            kind: CaseKind::Run(RunDetails::default()),
            group: String::new(),
            points: 1.0,
            input: String::new(),
            seeds: vec![0],
            expected: String::new(),
            typed_at: Vec::new(),
            draws: Vec::new(),
            is_hidden: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CaseKind {
    Run(RunDetails),
    Call(Call),
    Test(TestName),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunDetails {
    pub arguments: Vec<String>,
    /// Data files that only this run has.
    pub files: Vec<SourceFile>,
    /// The files that the solution wrote.
    pub written: Vec<SourceFile>,
    /// What the output must contain, in order, if that is the assignment's comparison.
    pub phrases: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    /// The body of a Java method. It returns the value, unless the call is `void`.
    pub body: String,
    pub ending: Ending,
}

/// How the solution ended a call, and so what is compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    #[default]
    Returns,
    Prints,
    Throws,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TestName {
    /// The name of one of the assignment's test files.
    pub file: String,
    /// The class's name, as `getName()` gives it.
    pub class: String,
    pub method: String,
}

impl Case {
    pub fn run_details(&self) -> Option<&RunDetails> {
        if let CaseKind::Run(details) = &self.kind { Some(details) } else { None }
    }

    pub fn is_run(&self) -> bool {
        self.run_details().is_some()
    }

    pub fn is_call(&self) -> bool {
        matches!(self.kind, CaseKind::Call(_))
    }

    pub fn is_extra(&self) -> bool {
        self.points == 0.0
    }

    /// How many bytes a run may print. A run that prints more fails.
    pub fn output_limit(&self) -> usize {
        // With other random numbers, a right program may print far more than the solution did. What a test or a call
        // prints is mostly not compared, so a student may print plenty to see what their method does.
        let spare = if self.draws.is_empty() && self.is_run() { 32 << 10 } else { 1 << 20 };
        spare + 2 * self.expected.len()
    }

    /// The solution's run as a terminal shows it. Each pair is what was printed, and the line that was typed next.
    pub fn in_terminal(&self) -> Option<Vec<[String; 2]>> {
        let (mut pairs, mut start) = (Vec::new(), 0);
        for (&at, line) in self.typed_at.iter().zip(self.input.split_inclusive('\n')) {
            pairs.push([terminal::without_codes(self.expected.get(start..at)?), line.into()]);
            start = at;
        }
        pairs.push([terminal::without_codes(self.expected.get(start..)?), String::new()]);
        (self.is_run() && (self.input.is_empty() || !self.typed_at.is_empty())).then_some(pairs)
    }
}
