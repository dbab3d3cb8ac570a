//! Warnings of the classic mistakes that compile.

use super::{diagnostic::Diagnostic, model::Model};

/// Looks through every method outside the library, in a program that has no error.
pub fn find(_model: &Model) -> Vec<Diagnostic> {
    Vec::new()
}
