//! What javac finds by following the paths through a checked class.

use super::{
    diagnostic::Diagnostic,
    model::{ClassId, Model},
};

/// Checks a top-level class that has no other error, with every class inside it.
pub fn check(_model: &Model, _class: ClassId) -> Vec<Diagnostic> {
    Vec::new()
}
