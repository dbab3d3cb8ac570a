//! Checked exceptions: each must be caught or declared, and each `catch` must have something to catch.

use std::collections::{HashMap, HashSet};

use super::{initializers, is_default_constructor, methods, reachability::completes};
use crate::{
    diagnostic::Diagnostic,
    model::{
        ClassId, LocalId, Method, MethodKind, Model,
        body::{Catch, Expression, ExpressionKind, Statement, StatementKind},
        walk::Visitor,
    },
    source::Span,
};

pub fn check(model: &Model, class: ClassId, reassigned: &HashSet<LocalId>) -> Vec<Diagnostic> {
    let mut analysis =
        Exceptions { model, reassigned, thrown: Vec::new(), rethrown: HashMap::new(), errors: Vec::new() };
    analysis.class(class);
    analysis.errors
}

/// A checked exception, and where it may be thrown.
type Thrown = (ClassId, Span);

struct Exceptions<'a> {
    model: &'a Model,
    reassigned: &'a HashSet<LocalId>,
    /// What nothing has caught yet.
    thrown: Vec<Thrown>,
    /// What the parameter of a `catch` can hold, if it is never assigned.
    rethrown: HashMap<LocalId, Vec<ClassId>>,
    errors: Vec<Diagnostic>,
}

impl<'a> Exceptions<'a> {
    fn is_checked(&self, class: ClassId) -> bool {
        !self.is_any(class, &[ClassId::RUNTIME_EXCEPTION, ClassId::ERROR])
    }

    fn is_any(&self, class: ClassId, ancestors: &[ClassId]) -> bool {
        ancestors.iter().any(|&ancestor| self.model.inherits(class, ancestor))
    }

    fn throw(&mut self, classes: &[ClassId], span: Span) {
        for &class in classes {
            if self.is_checked(class) {
                self.thrown.push((class, span));
            }
        }
    }

    /// What `statements` may throw.
    fn escaping(&mut self, statements: &'a [Statement]) -> Vec<Thrown> {
        let earlier = self.thrown.len();
        self.statements(statements);
        self.thrown.split_off(earlier)
    }

    fn declared(&self, method: &Method) -> Vec<ClassId> {
        method.throws.iter().filter_map(|ty| self.model.erase(ty).class()).collect()
    }

    /// Reports the exceptions that are not `allowed`. `method` is the one whose heading could declare them.
    fn report(&mut self, thrown: &[Thrown], allowed: &[ClassId], method: Option<&Method>) {
        for &(class, span) in thrown {
            if self.is_any(class, allowed) {
                continue;
            }
            let name = &self.model[class].name;
            let catch = format!("it in a `try` with `catch ({name} e)`.");
            let advice = match method {
                Some(method) if is_default_constructor(self.model, method) => {
                    format!(
                        "The superclass's constructor throws it. Write a constructor with `throws {name}`."
                    )
                }
                Some(method) => {
                    format!("Add `throws {name}` to the heading on line {}, or put {catch}", method.span.line)
                }
                None => format!("Put {catch}"),
            };
            let message = format!("This can throw `{name}`, which must be caught or declared.");
            self.errors.push(Diagnostic::error(span, message).advise(advice));
        }
    }

    /// Checks a class. Returns what its instance initializer throws, which an anonymous class passes on to its `new`.
    fn class(&mut self, class: ClassId) -> Vec<Thrown> {
        let model = self.model;
        for &member in &model[class].member_classes {
            self.class(member);
        }
        let mut by_initializer = Vec::new();
        for (method, body) in initializers(model, class) {
            let thrown = self.escaping(&body.statements);
            if method.is_static() {
                self.report(&thrown, &[], None);
            } else {
                by_initializer = thrown;
            }
        }
        for (method, body) in methods(model, class) {
            let (thrown, declared) = (self.escaping(&body.statements), self.declared(method));
            if method.kind == MethodKind::Constructor {
                if model[class].name.is_empty() {
                    continue;
                }
                if calls_initializer(model, &body.statements) {
                    self.report(&by_initializer, &declared, None);
                    by_initializer.retain(|&(class, _)| self.is_any(class, &declared));
                }
            }
            self.report(&thrown, &declared, Some(method));
        }
        by_initializer
    }

    fn try_statement(&mut self, body: &'a [Statement], catches: &'a [Catch], finally: &'a [Statement]) {
        let first = self.thrown.len();
        let mut uncaught = self.escaping(body);
        let mut possible: Vec<_> = uncaught.iter().map(|&(class, _)| class).collect();
        possible.sort_unstable();
        possible.dedup();
        let mut caught = Vec::new();
        for catch in catches {
            let mut held = Vec::new();
            for &class in &catch.classes {
                self.check_catch(class, catch.span, &possible, &caught);
                let left = possible.iter().filter(|&&thrown| !self.is_any(thrown, &caught));
                held.extend(left.filter_map(|&thrown| self.narrower(thrown, class)));
            }
            caught.extend(&catch.classes);
            if !self.reassigned.contains(&catch.local) {
                self.rethrown.insert(catch.local, held);
            }
            self.statements(&catch.body);
        }
        uncaught.retain(|&(class, _)| !self.is_any(class, &caught));
        self.thrown.splice(first..first, uncaught);
        if !completes(self.model, finally) {
            self.thrown.truncate(first);
        }
        self.statements(finally);
    }

    /// Whichever of two classes extends the other.
    fn narrower(&self, one: ClassId, other: ClassId) -> Option<ClassId> {
        [(one, other), (other, one)]
            .into_iter()
            .find(|&(low, high)| self.model.inherits(low, high))
            .map(|(low, _)| low)
    }

    fn check_catch(&mut self, class: ClassId, span: Span, possible: &[ClassId], caught: &[ClassId]) {
        let name = &self.model[class].name;
        let is_possible = matches!(class, ClassId::EXCEPTION | ClassId::THROWABLE)
            || !self.is_checked(class)
            || possible.iter().any(|&thrown| self.narrower(thrown, class).is_some());
        if self.is_any(class, caught) {
            let error = Diagnostic::error(span, format!("An earlier `catch` already takes every `{name}`."));
            self.errors.push(error.advise("Put the more specific `catch` first, or remove this one."));
        } else if !is_possible {
            let error = Diagnostic::error(span, format!("Nothing in the `try` can throw `{name}`."));
            self.errors
                .push(error.advise("Remove this `catch`, or move the code that throws into the `try`."));
        }
    }

    fn classes_of(&self, exception: &Expression) -> Vec<ClassId> {
        match &exception.kind {
            ExpressionKind::Local(local) if self.rethrown.contains_key(local) => self.rethrown[local].clone(),
            _ => self.model.erase(&exception.ty).class().into_iter().collect(),
        }
    }
}

/// Whether a constructor runs its class's initializer itself, and not through `this(…)`.
fn calls_initializer(model: &Model, constructor: &[Statement]) -> bool {
    constructor.iter().any(|statement| match &statement.kind {
        StatementKind::Expression(Expression { kind: ExpressionKind::Call(call), .. }) => {
            model[call.method].kind == MethodKind::Initializer
        }
        StatementKind::Block(statements) => calls_initializer(model, statements),
        _ => false,
    })
}

impl<'a> Visitor<'a> for Exceptions<'a> {
    fn statement(&mut self, statement: &'a Statement) {
        match &statement.kind {
            StatementKind::Class(local) => drop(self.class(local.class)),
            StatementKind::Throw(exception) => {
                self.expression(exception);
                self.throw(&self.classes_of(exception), statement.span);
            }
            StatementKind::Try { body, catches, finally } => {
                self.try_statement(body, catches, finally.as_deref().unwrap_or_default());
            }
            _ => statement.visit_parts(self),
        }
    }

    fn expression(&mut self, expression: &'a Expression) {
        if let ExpressionKind::Lambda(lambda) = &expression.kind {
            let thrown = self.escaping(&lambda.body.statements);
            return self.report(&thrown, &lambda.throws, None);
        }
        expression.visit_parts(self);
        match &expression.kind {
            ExpressionKind::Call(call) => self.throw(&call.throws, expression.span),
            ExpressionKind::New(new) => {
                self.throw(&new.throws, expression.span);
                if let Some(anonymous) = &new.anonymous {
                    let mut by_initializer = self.class(anonymous.class);
                    self.thrown.append(&mut by_initializer);
                }
            }
            _ => {}
        }
    }
}
