//! What a run tells its host.

use std::collections::BTreeMap;

use sameseed_compiler::{
    diagnostic::Diagnostic,
    source::{FileId, Span},
};
use serde::{Deserialize, Serialize};

/// A line of the program's own source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    pub file: FileId,
    pub line: u32,
}

impl From<Span> for Place {
    fn from(span: Span) -> Self {
        Self { file: span.file, line: span.line }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// The step's fuel is spent.
    Running,
    /// The program is waiting until input is given or closed.
    Waiting {
        read: Read,
        place: Option<Place>,
    },
    /// The host should let this time pass before the next step. This never happens with a frozen clock.
    Sleeping {
        millis: u64,
    },
    Ended(Outcome),
}

/// What a waiting program asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Read {
    Line,
    Word,
    Integer,
    Decimal,
    Boolean,
    Character,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// `main` returned, or called `System.exit`.
    Finished {
        status: i32,
    },
    Crashed(Crash),
    /// The run reached a body of a lenient file that has this error.
    Uncompiled(Box<Diagnostic>),
    /// The program asked the library for something that it lacks, such as an exotic format.
    Unsupported {
        message: String,
        place: Option<Place>,
    },
    /// The run reached a limit, or the host stopped it if `limit` is `None`. `place` is the loop that was
    /// running, or else the current line.
    Stopped {
        limit: Option<Limit>,
        place: Option<Place>,
        is_in_loop: bool,
    },
}

impl Outcome {
    /// The exit status for a command line.
    pub fn exit_status(&self) -> i32 {
        match self {
            Self::Finished { status } => *status,
            Self::Crashed(_) => 1,
            Self::Uncompiled(_) => 65,
            Self::Unsupported { .. } => 69,
            Self::Stopped { .. } => 75,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Steps,
    Output,
    /// The size of the run's folder, or the number of its files.
    Files,
}

/// An exception that nothing caught. Its report is not part of the run's output.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crash {
    /// Everything that `java` would print, starting with `Exception in thread "main"`.
    pub report: String,
    /// The exception, and then its causes.
    pub chain: Vec<Thrown>,
    /// The innermost line of the stack trace that is in the program, not the library.
    pub place: Option<Place>,
    /// What the exception means, in a beginner's words. Here and in `advice`, code is between backticks.
    pub meaning: Option<String>,
    /// What to try.
    pub advice: Option<String>,
}

impl Crash {
    /// The line that is most often in the stack trace. After a stack overflow, it is the call that repeats.
    pub fn repeated_call(&self) -> Option<Place> {
        commonest(self.chain.first()?.stack.iter().filter_map(|line| line.place))
    }
}

pub(crate) fn commonest(places: impl Iterator<Item = Place>) -> Option<Place> {
    let mut counts = BTreeMap::<Place, usize>::new();
    places.for_each(|place| *counts.entry(place).or_default() += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(place, _)| place)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thrown {
    /// Such as `java.lang.ArithmeticException`.
    pub class: String,
    /// The result of its `toString()`.
    pub heading: String,
    /// The stack trace, with the innermost call first.
    pub stack: Vec<TraceLine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TraceLine {
    /// Such as `Guess.main(Guess.java:12)`.
    pub text: String,
    /// `None` for a call in the library.
    pub place: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stream {
    Out,
    Err,
}

/// A piece of output that one source line printed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub stream: Stream,
    pub text: String,
    pub place: Option<Place>,
}

/// A value that a random generator returned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draw {
    pub place: Option<Place>,
    /// Such as `nextInt(6)`.
    pub call: String,
    /// The value, as Java prints it.
    pub value: String,
    /// Whether the program gave the generator its own seed.
    pub is_seeded: bool,
}
