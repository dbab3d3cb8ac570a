//! Flow analysis: the errors that javac finds by following the paths through a checked class.

mod assignment;
mod captures;
mod endless;
mod exceptions;
mod reachability;

pub use endless::never_ends;
pub use reachability::completes;

use crate::{
    diagnostic::Diagnostic,
    model::{
        ClassId, Constant, Method, MethodKind, Model,
        body::{Body, Expression},
    },
};

/// Checks a top-level class that has no other error, with every class inside it. The order is javac's.
pub fn check(model: &Model, class: ClassId) -> Vec<Diagnostic> {
    let assignments = assignment::check(model, class);
    let mut errors = assignments.changed_constants;
    errors.sort_by_key(|error| error.span.start);
    errors.extend(reachability::check(model, class));
    errors.extend(assignments.errors);
    errors.extend(exceptions::check(model, class, &assignments.reassigned));
    errors.extend(captures::check(model, class, &assignments.reassigned));
    errors
}

/// The static initializer and then the instance initializer, where `class` has them.
fn initializers(model: &Model, class: ClassId) -> impl Iterator<Item = (&Method, &Body)> {
    let ids = [model[class].static_initializer, model[class].instance_initializer];
    ids.into_iter().flatten().filter_map(|id| with_body(&model[id]))
}

/// The methods and constructors that have a body.
fn methods(model: &Model, class: ClassId) -> impl Iterator<Item = (&Method, &Body)> {
    let is_written = |method: &&Method| matches!(method.kind, MethodKind::Method | MethodKind::Constructor);
    model[class].methods.iter().map(|&id| &model[id]).filter(is_written).filter_map(with_body)
}

fn with_body(method: &Method) -> Option<(&Method, &Body)> {
    Some((method, method.body.as_deref()?))
}

/// Whether the compiler supplied this constructor.
fn is_default_constructor(model: &Model, method: &Method) -> bool {
    method.kind == MethodKind::Constructor && method.span == model[method.class].span
}

/// Whether `condition` is a constant with this value.
fn is_always(value: bool, condition: &Expression) -> bool {
    condition.constant == Some(Constant::Boolean(value))
}
