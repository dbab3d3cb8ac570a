//! What became of each JUnit test in a run.

use std::fmt;

use sameseed_compiler::diagnostic::Diagnostic;
use serde::{Deserialize, Serialize};

use crate::Place;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TestResult {
    /// The class's name, as `getName()` gives it.
    pub class: String,
    /// Empty for a result that is about a whole class, such as a failed `@AfterAll`.
    pub method: String,
    /// The display name, as JUnit gives it: `adds()`, a `@DisplayName`, or `[1] 2, 3` for one set of arguments.
    pub name: String,
    /// Whether this is one run of a parameterized or repeated test, so that `name` does not say which test it is.
    pub is_invocation: bool,
    /// Where the method or the class is declared.
    pub place: Option<Place>,
    pub verdict: Verdict,
}

impl TestResult {
    /// A name that tells it from the other tests of its class.
    pub fn title(&self) -> String {
        if self.is_invocation { format!("{} {}", self.method, self.name) } else { self.name.clone() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Passed,
    Failed(Box<Failure>),
    /// It reached a body of a lenient file that has this error. A [`Tally`] counts it as failed.
    Uncompiled(Box<Diagnostic>),
    /// It is disabled, or an assumption did not hold.
    Skipped {
        reason: Option<String>,
    },
    /// It reached something that we lack, so nothing is known of its result.
    Unsupported {
        message: String,
        place: Option<Place>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure {
    /// The class of what was thrown, or `None` if the test reached a limit or called `System.exit`.
    pub exception: Option<String>,
    /// A failed assertion's message, or else the exception's `toString()`.
    pub message: String,
    /// The expected and the actual value, if the assertion compared two.
    pub values: Option<[String; 2]>,
    /// The innermost line of the program that was running.
    pub place: Option<Place>,
    /// What the failure means and what to try, in a beginner's words. Code is between backticks.
    pub explanation: Option<String>,
}

impl Failure {
    /// The message without the blank lines around it, or a sentence in its place if it is empty.
    pub fn summary(&self) -> &str {
        Some(self.message.trim_matches('\n'))
            .filter(|message| !message.trim().is_empty())
            .unwrap_or("This assertion failed. It has no message.")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
    pub unsupported: usize,
}

impl Tally {
    pub fn add(&mut self, verdict: &Verdict) {
        *match verdict {
            Verdict::Passed => &mut self.passed,
            Verdict::Failed(_) | Verdict::Uncompiled(_) => &mut self.failed,
            Verdict::Skipped { .. } => &mut self.skipped,
            Verdict::Unsupported { .. } => &mut self.unsupported,
        } += 1;
    }
}

/// Such as `6 passed, 2 failed, 1 skipped`.
impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} passed, {} failed, {} skipped", self.passed, self.failed, self.skipped)?;
        if self.unsupported > 0 {
            write!(formatter, ", {} not supported here", self.unsupported)?;
        }
        Ok(())
    }
}
