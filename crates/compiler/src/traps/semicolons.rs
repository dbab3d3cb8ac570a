//! A stray semicolon as the body of an `if` or a loop.

use crate::{
    diagnostic::Diagnostic,
    model::{
        body::{Expression, ExpressionKind, Loop, Statement, StatementKind},
        walk::Visitor,
    },
    source::Span,
};

/// A body that is only a semicolon, where that makes the statement do nothing, or never end.
pub fn pointless(statement: &Statement) -> Option<Diagnostic> {
    match &statement.kind {
        StatementKind::If { then, otherwise: None, .. } => semicolon(then).map(|span| {
            Diagnostic::warning(
                span,
                "This `;` ends the `if`, so what follows runs whatever the condition is.",
            )
            .advise("Remove the `;` after the condition.")
        }),
        StatementKind::Block(_) | StatementKind::Loop(_) => {
            let (start, repeated) = written_loop(statement)?;
            let span = loop_semicolon(repeated)?;
            let mut effects = Effects { start, has_any: false };
            effects.expressions(repeated.condition.iter().chain(&repeated.update));
            (!effects.has_any).then(|| empty_loop(span))
        }
        _ => None,
    }
}

/// A body that is only a semicolon, with a block after it that was meant as the body.
pub fn before_block(statement: &Statement, next: Option<&Statement>) -> Option<Diagnostic> {
    let next = next.filter(|next| matches!(next.kind, StatementKind::Block(_)))?;
    if written_loop(next).is_some() {
        return None;
    }
    let mut last = statement;
    while let StatementKind::If { otherwise: Some(otherwise), .. } = &last.kind {
        if let Some(span) = semicolon(otherwise) {
            let warning =
                Diagnostic::warning(span, "This `;` ends the `else`, so the block after it always runs.");
            return Some(warning.advise("Remove the `;`."));
        }
        last = otherwise;
    }
    loop_semicolon(written_loop(last)?.1).map(empty_loop)
}

fn empty_loop(span: Span) -> Diagnostic {
    Diagnostic::warning(span, "This `;` is the loop's whole body, so what follows is not repeated.")
        .advise("Remove the `;` after the `)`.")
}

fn semicolon(body: &Statement) -> Option<Span> {
    match &body.kind {
        StatementKind::Empty => Some(body.span),
        // A for-each loop's body is wrapped in a block that declares the variable.
        StatementKind::Block(statements) => {
            statements.last().filter(|last| last.span == body.span).and_then(semicolon)
        }
        _ => None,
    }
}

fn loop_semicolon(repeated: &Loop) -> Option<Span> {
    repeated.tests_first.then(|| semicolon(&repeated.body))?
}

/// The loop that `statement` was written as, and the first part of a `for`.
fn written_loop(statement: &Statement) -> Option<(&[Statement], &Loop)> {
    let (last, start) = match &statement.kind {
        StatementKind::Block(statements) => statements.split_last()?,
        _ => (statement, &[][..]),
    };
    match &last.kind {
        StatementKind::Loop(repeated) if last.span == statement.span => Some((start, repeated)),
        _ => None,
    }
}

/// Looks for anything that outlasts a loop: a call, or a change to a variable that `start` does not declare.
struct Effects<'a> {
    start: &'a [Statement],
    has_any: bool,
}

impl<'a> Visitor<'a> for Effects<'a> {
    fn expression(&mut self, expression: &'a Expression) {
        self.has_any |= match &expression.kind {
            ExpressionKind::Call(_) | ExpressionKind::New(_) => true,
            ExpressionKind::Assign { target, .. } | ExpressionKind::Update { target, .. } => {
                !self.start.iter().any(|statement| match (&statement.kind, &target.kind) {
                    (StatementKind::Declare { local, .. }, ExpressionKind::Local(changed)) => {
                        local == changed
                    }
                    _ => false,
                })
            }
            _ => false,
        };
        expression.visit_parts(self);
    }
}
