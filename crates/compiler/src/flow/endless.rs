//! Finds loops that nothing inside can end, such as one that forgets to change its counter.

use std::collections::HashSet;

use super::is_always;
use crate::model::{
    ClassId, LocalId, Model, Type,
    body::{Expression, ExpressionKind, JumpTarget, Loop, Statement, StatementKind},
    walk::Visitor,
};

/// Whether only an exception or `System.exit` can end this loop, once its body has begun. When this is false, the loop
/// may still be endless.
pub fn never_ends(model: &Model, a_loop: &Loop) -> bool {
    let mut effects = Effects::default();
    effects.statement(&a_loop.body);
    effects.expressions(&a_loop.update);
    let stays_true = |condition: &Expression| {
        // The body of a `do` loop runs before we know that its condition is true.
        is_always(true, condition) || a_loop.tests_first && is_unchanging(model, condition, &effects.assigned)
    };
    let stays_inside = |target: &JumpTarget| effects.inner_targets.contains(target);
    !effects.returns
        && effects.breaks.iter().all(stays_inside)
        && effects.continues.iter().all(|target| *target == a_loop.target || stays_inside(target))
        && a_loop.condition.as_ref().is_none_or(stays_true)
}

/// Whether the expression has the same value for as long as none of these variables is assigned.
fn is_unchanging(model: &Model, expression: &Expression, assigned: &HashSet<LocalId>) -> bool {
    use ExpressionKind::*;
    let holds = |part: &Expression| is_unchanging(model, part, assigned);
    let is_immutable = |part: &Expression| match &part.kind {
        Upcast(operand) => operand.ty == Type::STRING,
        _ => part.ty == Type::STRING || matches!(part.ty, Type::Primitive(_)),
    };
    match &expression.kind {
        _ if expression.constant.is_some() => true,
        Literal => true,
        Local(local) => !assigned.contains(local),
        Length(operand) | Upcast(operand) | Unary { operand, .. } | Convert { operand, .. } => holds(operand),
        Binary { left, right, .. } => holds(left) && holds(right),
        Call(call) if model[call.method].class == ClassId::STRING => {
            call.receiver.iter().chain(&call.arguments).all(|part| is_immutable(part) && holds(part))
        }
        _ => false,
    }
}

#[derive(Default)]
struct Effects {
    assigned: HashSet<LocalId>,
    inner_targets: HashSet<JumpTarget>,
    breaks: Vec<JumpTarget>,
    continues: Vec<JumpTarget>,
    returns: bool,
}

impl<'a> Visitor<'a> for Effects {
    fn statement(&mut self, statement: &'a Statement) {
        match &statement.kind {
            StatementKind::Loop(inner) => _ = self.inner_targets.insert(inner.target),
            StatementKind::Switch(inner) => _ = self.inner_targets.insert(inner.target),
            StatementKind::Labeled { target, .. } => _ = self.inner_targets.insert(*target),
            StatementKind::Break(target) | StatementKind::Yield { target, .. } => self.breaks.push(*target),
            StatementKind::Continue(target) => self.continues.push(*target),
            StatementKind::Return(_) | StatementKind::Throw(_) => self.returns = true,
            _ => {}
        }
        statement.visit_parts(self);
    }

    fn expression(&mut self, expression: &'a Expression) {
        if let ExpressionKind::Assign { target, .. } | ExpressionKind::Update { target, .. } =
            &expression.kind
            && let ExpressionKind::Local(local) = target.kind
        {
            self.assigned.insert(local);
        }
        expression.visit_parts(self);
    }
}
