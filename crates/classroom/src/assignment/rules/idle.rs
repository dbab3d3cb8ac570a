//! Finds code that makes no difference, such as `Math.min(0, 0);`. It cannot keep a "must use" rule.

use std::collections::HashSet;

use sameseed_compiler::model::{
    MethodId, Model, Primitive, Type,
    body::{Expression, ExpressionKind, Statement, StatementKind},
    walk::Visitor,
};

use super::formats::Holder;

/// The variables whose values these methods read.
pub fn variables_read(model: &Model, methods: impl Iterator<Item = MethodId>) -> HashSet<Holder> {
    let mut reads = Reads(HashSet::new());
    reads.statements(
        methods.filter_map(|method| model[method].body.as_ref()).flat_map(|body| &body.statements),
    );
    reads.0
}

struct Reads(HashSet<Holder>);

impl<'a> Visitor<'a> for Reads {
    fn expression(&mut self, expression: &'a Expression) {
        match &expression.kind {
            ExpressionKind::Assign { target, value } if Holder::of(target).is_some() => {
                target.visit_parts(self);
                self.expression(value);
            }
            _ => {
                self.0.extend(Holder::of(expression));
                // An inner class gets the variables that it captures this way.
                if let ExpressionKind::New(new) = &expression.kind {
                    self.expressions(new.presets.iter().map(|(_, value)| value));
                }
                expression.visit_parts(self);
            }
        }
    }
}

/// Whether this expression, apart from its parts, does nothing but give a value.
pub fn only_gives_a_value(model: &Model, expression: &Expression) -> bool {
    match &expression.kind {
        ExpressionKind::Call(call) => {
            let (method, class) = (&model[call.method], &model[model[call.method].class]);
            let is_calculator = matches!(&*class.name, "Math" | "StrictMath" | "String" | "Arrays")
                || Primitive::in_box(method.class).is_some();
            class.is_in_library() && is_calculator && method.result != Type::Void
        }
        ExpressionKind::New(new) => model[model[new.constructor].class].is_in_library(),
        ExpressionKind::Assign { .. }
        | ExpressionKind::Update { .. }
        | ExpressionKind::Switch(_)
        | ExpressionKind::Sequence { .. } => false,
        _ => true,
    }
}

/// Whether the expression and all its parts do nothing but give a value.
pub fn has_no_effect(model: &Model, expression: &Expression) -> bool {
    let mut effects = Effects { model, are_found: false };
    effects.expression(expression);
    !effects.are_found
}

struct Effects<'a> {
    model: &'a Model,
    are_found: bool,
}

impl<'a> Visitor<'a> for Effects<'_> {
    fn expression(&mut self, expression: &'a Expression) {
        self.are_found |= !only_gives_a_value(self.model, expression);
        expression.visit_parts(self);
    }
}

/// Whether this is an `if` or a loop with nothing inside it, and a condition that does nothing.
pub fn is_empty_shell(model: &Model, statement: &Statement) -> bool {
    match &statement.kind {
        StatementKind::If { condition, then, otherwise } => {
            is_empty(then) && otherwise.as_deref().is_none_or(is_empty) && has_no_effect(model, condition)
        }
        // An update may be the loop's whole work, as in `for (; a[i] != 0; i++);`.
        StatementKind::Loop(a_loop) => {
            let counts_only = |update: &Expression| match &update.kind {
                ExpressionKind::Update { target, value, .. } => {
                    matches!(target.kind, ExpressionKind::Local(local) if model[local].span.start >= statement.span.start)
                        && has_no_effect(model, value)
                }
                _ => false,
            };
            is_empty(&a_loop.body)
                && a_loop.update.iter().all(counts_only)
                && a_loop.condition.iter().all(|test| has_no_effect(model, test))
        }
        _ => false,
    }
}

fn is_empty(statement: &Statement) -> bool {
    match &statement.kind {
        StatementKind::Empty => true,
        StatementKind::Block(statements) => statements.iter().all(is_empty),
        _ => false,
    }
}
