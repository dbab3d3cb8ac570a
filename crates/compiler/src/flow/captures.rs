//! A lambda, an inner class or a case's guard may use only those outer variables that never change.

use std::collections::HashSet;

use super::{initializers, methods};
use crate::{
    diagnostic::Diagnostic,
    model::{
        ClassId, LocalId, LocalKind, Model,
        body::{Expression, ExpressionKind, LocalClass, Statement, StatementKind, Switch},
        walk::Visitor,
    },
    source::Span,
};

pub fn check(model: &Model, class: ClassId, reassigned: &HashSet<LocalId>) -> Vec<Diagnostic> {
    let mut analysis =
        Captures { model, reassigned, enclosure: None, writes: HashSet::new(), errors: Vec::new() };
    analysis.class(class);
    analysis.errors.sort_by_key(|error| error.span.start);
    analysis.errors.dedup_by_key(|error| error.span.start);
    analysis.errors
}

/// The innermost lambda or guard.
#[derive(Clone, Copy)]
struct Enclosure {
    name: &'static str,
    /// Where its source starts. What is declared earlier is outside it.
    start: u32,
}

struct Captures<'a> {
    model: &'a Model,
    reassigned: &'a HashSet<LocalId>,
    enclosure: Option<Enclosure>,
    /// The source offsets at which hidden fields are assigned, which is how an inner class assigns a captured variable.
    writes: HashSet<u32>,
    errors: Vec<Diagnostic>,
}

impl<'a> Captures<'a> {
    fn class(&mut self, class: ClassId) {
        let model = self.model;
        let bodies = initializers(model, class).chain(methods(model, class));
        self.inside(None, |analysis| analysis.statements(bodies.flat_map(|(_, body)| &body.statements)));
        model[class].member_classes.iter().for_each(|&member| self.class(member));
    }

    fn inside(&mut self, enclosure: Option<Enclosure>, visit: impl FnOnce(&mut Self)) {
        let outside = std::mem::replace(&mut self.enclosure, enclosure);
        visit(self);
        self.enclosure = outside;
    }

    fn local_class(&mut self, local: &LocalClass) {
        self.class(local.class);
        for &(variable, span) in &local.captures {
            if self.reassigned.contains(&variable) || self.writes.contains(&span.start) {
                self.report(variable, span, "an inner class");
            }
        }
    }

    fn switch(&mut self, switch: &'a Switch) {
        self.expression(&switch.selector);
        for case in &switch.cases {
            if let Some(guard) = &case.guard {
                let enclosure = Enclosure { name: "a `when`", start: guard.span.start };
                self.inside(Some(enclosure), |analysis| analysis.expression(guard));
            }
            self.statements(&case.body);
        }
    }

    fn report(&mut self, variable: LocalId, span: Span, user: &str) {
        let name = &self.model[variable].name;
        self.errors.push(
            Diagnostic::error(span, format!("`{name}` changes, so {user} cannot use it.")).advise(
                "Copy it to a new variable first, and use that. To keep a count, use a field or an array.",
            ),
        );
    }
}

impl<'a> Visitor<'a> for Captures<'a> {
    fn statement(&mut self, statement: &'a Statement) {
        match &statement.kind {
            StatementKind::Class(local) => self.local_class(local),
            // Only the copy of a resource is both hidden and final.
            &StatementKind::Declare {
                local,
                value: Some(Expression { kind: ExpressionKind::Local(resource), span, .. }),
            } if self.model[local].kind == LocalKind::Hidden
                && self.model[local].is_final
                && self.reassigned.contains(&resource) =>
            {
                self.report(resource, span, "`try (…)`")
            }
            StatementKind::Switch(switch) => self.switch(switch),
            _ => statement.visit_parts(self),
        }
    }

    fn expression(&mut self, expression: &'a Expression) {
        match &expression.kind {
            &ExpressionKind::Local(variable) => {
                let local = &self.model[variable];
                if let Some(enclosure) = self.enclosure
                    && local.span.start < enclosure.start
                    && local.kind != LocalKind::Hidden
                    && self.reassigned.contains(&variable)
                {
                    self.report(variable, expression.span, enclosure.name);
                }
            }
            ExpressionKind::Lambda(_) => {
                let enclosure = Enclosure { name: "a lambda", start: expression.span.start };
                self.inside(Some(enclosure), |analysis| expression.visit_parts(analysis));
            }
            ExpressionKind::Switch(switch) => self.switch(switch),
            ExpressionKind::New(new) => {
                expression.visit_parts(self);
                new.anonymous.iter().for_each(|anonymous| self.local_class(anonymous));
            }
            ExpressionKind::Assign { target, .. } | ExpressionKind::Update { target, .. } => {
                if matches!(target.kind, ExpressionKind::Field { field, .. } if self.model[field].is_hidden) {
                    self.writes.insert(target.span.start);
                }
                expression.visit_parts(self);
            }
            _ => expression.visit_parts(self),
        }
    }
}
