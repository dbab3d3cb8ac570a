//! `throw` and `try`. A resource becomes the `try` and `finally` that close it.

use super::{Checker, names::local};
use crate::{
    diagnostic::Diagnostic,
    model::{
        ClassId, LocalId, LocalKind, Type,
        body::{Catch, Expression, Statement, StatementKind},
    },
    source::Span,
    syntax::tree::{self, BinaryOperator, Resource},
};

impl Checker {
    pub(super) fn throw_statement(&mut self, exception: &tree::Expression, span: Span) -> StatementKind {
        let exception = self.value(exception);
        self.exception_class(&exception.ty, span);
        StatementKind::Throw(exception)
    }

    /// Reports a type that cannot be thrown, and loads the class of one that can.
    pub(super) fn exception_class(&mut self, ty: &Type, span: Span) -> Option<ClassId> {
        if !self.is_subtype(ty, &Type::THROWABLE) {
            let message = format!("`{}` is not an exception.", self.model.describe(ty));
            self.report(Diagnostic::error(span, message).advise(
                "Only a class that extends `Exception`, or another `Throwable`, can be thrown or caught.",
            ));
            return None;
        }
        self.model.erase(ty).class().inspect(|&class| self.load(class))
    }

    pub(super) fn try_statement(
        &mut self,
        resources: &[Resource],
        body: &tree::Block,
        catches: &[tree::Catch],
        finally: Option<&tree::Block>,
        span: Span,
    ) -> StatementKind {
        let body = self.scoped(|checker| checker.using(resources, body, span));
        if catches.is_empty() && finally.is_none() {
            return StatementKind::Block(body);
        }
        let catches = catches.iter().map(|catch| self.scoped(|checker| checker.catch(catch))).collect();
        StatementKind::Try { body, catches, finally: finally.map(|finally| self.block(finally)) }
    }

    fn catch(&mut self, written: &tree::Catch) -> Catch {
        let mut classes: Vec<ClassId> = Vec::new();
        for alternative in &written.types {
            let ty = self.resolve(alternative);
            if let Type::Variable(_) = ty {
                self.error(alternative.span, "A type parameter cannot be caught.");
            }
            let Some(class) = self.exception_class(&ty, alternative.span) else { continue };
            if classes.iter().any(|&other| self.inherits(class, other) || self.inherits(other, class)) {
                self.error(
                    alternative.span,
                    "One of these exceptions is a kind of another, so name only the wider one.",
                );
            }
            classes.push(class);
        }
        let types: Vec<_> = classes.iter().copied().map(Type::of).collect();
        let ty = if types.is_empty() { Type::Error } else { self.least_upper_bound(&types) };
        let is_final = self.is_final(written.modifiers, written.name.span) || classes.len() > 1;
        let local = self.declare_local(LocalKind::Parameter, &written.name, ty, is_final);
        Catch { classes, local, body: self.block(&written.body), span: written.span }
    }

    /// Opens the first resource, and closes it after the others and the body.
    fn using(&mut self, resources: &[Resource], body: &tree::Block, span: Span) -> Vec<Statement> {
        let Some((first, others)) = resources.split_first() else { return self.block(body) };
        let (resource, opening) = match first {
            Resource::Declared(variable) => self.declare(variable, true),
            Resource::Existing(value) => {
                let value = self.value(value);
                let kept = self.hidden_local(LocalKind::Hidden, value.ty.clone(), value.span);
                self.model[kept].is_final = true;
                (kept, Statement::declare(kept, value))
            }
        };
        let (ty, place) = (self.model[resource].ty.clone(), self.model[resource].span);
        let closeable = Type::of(self.library_class("java.lang.AutoCloseable"));
        if !self.is_subtype(&ty, &closeable) {
            self.error(
                place,
                format!(
                    "`try (…)` needs something that can be closed, and `{}` cannot.",
                    self.model.describe(&ty)
                ),
            );
        }
        // Each resource nests two statements.
        let body = self
            .deeper(span, |checker| checker.deeper(span, |checker| checker.using(others, body, span)))
            .flatten()
            .unwrap_or_default();
        let [failure, caught] = [LocalKind::Hidden, LocalKind::Parameter]
            .map(|kind| self.hidden_local(kind, Type::THROWABLE, span));
        let read = |id| local(id, &Type::THROWABLE, span);
        let noting = vec![
            Expression::assign(read(failure), read(caught), span).into_statement(),
            Statement { kind: StatementKind::Throw(read(caught)), span },
        ];
        let finally = Some(vec![self.closing(resource, failure)]);
        let guarded = StatementKind::Try { body, catches: vec![catch_all(caught, noting, span)], finally };
        vec![opening, Statement::declare(failure, Expression::null(span)), Statement { kind: guarded, span }]
    }

    /// Builds the statement that closes a resource. If the body threw `failure`, an exception from `close()`
    /// is added to it as suppressed.
    fn closing(&mut self, resource: LocalId, failure: LocalId) -> Statement {
        let (ty, span) = (self.model[resource].ty.clone(), self.model[resource].span);
        let [close, close_quietly] =
            [(); 2].map(|()| self.call_named(local(resource, &ty, span), "close").into_statement());
        let suppressed = self.hidden_local(LocalKind::Parameter, Type::THROWABLE, span);
        let read = |id| local(id, &Type::THROWABLE, span);
        let add = self.library_method("java.lang.Throwable", "addSuppressed", &[Type::THROWABLE]);
        let add = self.direct_call(add, Some(read(failure)), vec![read(suppressed)], span).into_statement();
        let quietly = StatementKind::Try {
            body: vec![close_quietly],
            catches: vec![catch_all(suppressed, vec![add], span)],
            finally: None,
        };
        let closing = self.unless_null(read(failure), Statement { kind: quietly, span }, Some(close));
        self.unless_null(local(resource, &ty, span), closing, None)
    }

    fn unless_null(&mut self, value: Expression, then: Statement, otherwise: Option<Statement>) -> Statement {
        let span = value.span;
        let condition = self.operate(BinaryOperator::NotEqual, value, Expression::null(span), span);
        Statement {
            kind: StatementKind::If { condition, then: Box::new(then), otherwise: otherwise.map(Box::new) },
            span,
        }
    }
}

fn catch_all(local: LocalId, body: Vec<Statement>, span: Span) -> Catch {
    Catch { classes: vec![ClassId::THROWABLE], local, body, span }
}
