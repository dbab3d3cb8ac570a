//! Errors, warnings and "not supported" messages, each about a place in a program.

use serde::{Deserialize, Serialize};

use crate::source::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Severity {
    /// javac would refuse the program.
    Error,
    /// Valid or not, the program uses something that we lack, or is past one of our limits.
    Unsupported,
    /// The program compiles, but almost surely does not do what was meant.
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub severity: Severity,
    pub span: Span,
    /// The cause, in a beginner's words. Here and in `advice`, code is between backticks.
    pub message: String,
    /// What to try.
    pub advice: Option<String>,
}

impl Diagnostic {
    pub fn error(span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, span, message: message.into(), advice: None }
    }

    pub fn unsupported(span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Unsupported, ..Self::error(span, message) }
    }

    pub fn warning(span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(span, message) }
    }

    pub fn is_unsupported(&self) -> bool {
        self.severity == Severity::Unsupported
    }

    pub fn advise(self, advice: impl Into<String>) -> Self {
        Self { advice: Some(advice.into()), ..self }
    }
}
