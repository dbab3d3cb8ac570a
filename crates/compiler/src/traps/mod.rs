//! Warnings for classic mistakes that compile. Each is given only where it is almost sure to be right.

mod arithmetic;
mod comparisons;
mod leftover_line;
mod semicolons;
mod values;

use crate::{
    diagnostic::Diagnostic,
    model::{
        Model,
        body::{Call, Expression, ExpressionKind, Statement, StatementKind},
        walk::Visitor,
    },
};

/// Looks through every method outside the library, in a program that has no error.
pub fn find(model: &Model) -> Vec<Diagnostic> {
    let mut search = Search { model, warnings: Vec::new() };
    for method in model.own_classes().flat_map(|class| model.methods_and_initializers(class)) {
        // A record's own `toString` is written by the compiler, so it is nobody's mistake.
        let is_implied =
            &*model[method].name == "toString" && model[method].span == model[model[method].class].span;
        if let Some(body) = model[method].body.as_ref().filter(|_| !is_implied) {
            search.statements(&body.statements);
            search.warnings.extend(leftover_line::find(model, body));
        }
    }
    let mut warnings = search.warnings;
    warnings.sort_by_key(|warning| (warning.span.file, warning.span.line));
    warnings
        .dedup_by(|a, b| (a.span.file, a.span.line, &a.message) == (b.span.file, b.span.line, &b.message));
    warnings
}

struct Search<'a> {
    model: &'a Model,
    warnings: Vec<Diagnostic>,
}

impl<'a> Visitor<'a> for Search<'a> {
    fn statements(&mut self, statements: impl IntoIterator<Item = &'a Statement>) {
        let mut statements = statements.into_iter().peekable();
        while let Some(statement) = statements.next() {
            self.warnings.extend(semicolons::before_block(statement, statements.peek().copied()));
            self.statement(statement);
        }
    }

    fn statement(&mut self, statement: &'a Statement) {
        self.warnings.extend(semicolons::pointless(statement));
        self.warnings.extend(match &statement.kind {
            StatementKind::If { condition, .. } => comparisons::assignment(condition),
            StatementKind::Loop(repeated) => repeated.condition.as_ref().and_then(comparisons::assignment),
            StatementKind::Declare { value: Some(value), .. } | StatementKind::Return(Some(value)) => {
                arithmetic::stored_quotient(value)
            }
            StatementKind::Expression(expression) => values::discarded(self.model, expression),
            _ => None,
        });
        statement.visit_parts(self);
    }

    fn expression(&mut self, expression: &'a Expression) {
        const CHECKS: [fn(&Model, &Expression) -> Option<Diagnostic>; 8] = [
            arithmetic::quotient,
            arithmetic::power,
            arithmetic::truncated_random,
            comparisons::identity,
            comparisons::mismatched_equals,
            comparisons::always_true,
            values::printed_array,
            values::self_assignment,
        ];
        self.warnings.extend(CHECKS.iter().filter_map(|check| check(self.model, expression)));
        expression.visit_parts(self);
    }
}

/// The call and its method's name, if `expression` calls a method that `class` declares.
fn call_of<'a>(model: &'a Model, class: &str, expression: &'a Expression) -> Option<(&'a Call, &'a str)> {
    let ExpressionKind::Call(call) = &expression.kind else { return None };
    let method = &model[call.method];
    (&*model[method.class].binary_name == class).then_some((call, &method.name))
}

/// `expression`, with the type that it has in the source.
fn without_upcast(expression: &Expression) -> &Expression {
    match &expression.kind {
        ExpressionKind::Upcast(operand) => without_upcast(operand),
        _ => expression,
    }
}

/// Whether two expressions plainly name one variable.
fn is_same_variable(one: &Expression, other: &Expression) -> bool {
    use ExpressionKind::*;
    match (&one.kind, &other.kind) {
        (Local(one), Local(other)) => one == other,
        (This, This) => true,
        (Field { object: one, field }, Field { object: other, field: other_field }) => {
            field == other_field && one.iter().zip(other).all(|(one, other)| is_same_variable(one, other))
        }
        (Convert { operand: one, is_explicit: false }, Convert { operand: other, is_explicit: false }) => {
            is_same_variable(one, other)
        }
        _ => false,
    }
}
