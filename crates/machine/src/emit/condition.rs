//! Compiles conditions to jumps.

use sameseed_compiler::{
    model::{
        Constant, Primitive,
        body::{Expression, ExpressionKind},
    },
    syntax::tree::{BinaryOperator, UnaryOperator},
};

use super::{Emitter, Label, expression::integer_of};
use crate::op::{Op, Register};

impl<'a> Emitter<'a> {
    /// Allocates registers for the pattern variables that can outlive `condition`. Registers are freed like a
    /// stack, so this must happen before the condition's temporary values are allocated.
    pub(super) fn declare_bindings(&mut self, condition: &Expression) {
        match &condition.kind {
            ExpressionKind::InstanceOf { binding: Some(binding), .. } => _ = self.declare(*binding),
            ExpressionKind::Unary { operator: UnaryOperator::Not, operand } => self.declare_bindings(operand),
            ExpressionKind::Binary { operator: BinaryOperator::And | BinaryOperator::Or, left, right } => {
                self.declare_bindings(left);
                self.declare_bindings(right);
            }
            _ => {}
        }
    }

    pub(super) fn condition_into(&mut self, condition: &'a Expression, to: Register) {
        let (fails, end) = (self.label(), self.label());
        self.declare_bindings(condition);
        self.jump_if(condition, false, fails);
        self.emit(Op::Constant(to, 1));
        self.emit(Op::Jump(end));
        self.bind(fails);
        self.emit(Op::Constant(to, 0));
        self.bind(end);
    }

    /// Jumps to `label` if `condition` evaluates to `wanted`. Call [`Self::declare_bindings`] first.
    pub(super) fn jump_if(&mut self, condition: &'a Expression, wanted: bool, label: Label) {
        if let Some(Constant::Boolean(value)) = condition.constant {
            if value == wanted {
                self.emit(Op::Jump(label));
            }
            return;
        }
        let before = self.scope;
        match &condition.kind {
            ExpressionKind::Unary { operator: UnaryOperator::Not, operand } => {
                self.jump_if(operand, !wanted, label)
            }
            ExpressionKind::Binary {
                operator: operator @ (BinaryOperator::And | BinaryOperator::Or),
                left,
                right,
            } => {
                let decisive = *operator == BinaryOperator::Or;
                let end = self.label();
                self.jump_if(left, decisive, if decisive == wanted { label } else { end });
                self.jump_if(right, wanted, label);
                self.bind(end);
            }
            ExpressionKind::Binary { operator, left, right } if is_comparison(*operator) => {
                self.compare(*operator, left, right, wanted, label);
            }
            ExpressionKind::InstanceOf { operand, tested, binding } => {
                let (object, answer) = (self.value(operand), self.temporary());
                let class = tested.as_ref().map(|tested| self.linker.class(tested));
                self.emit(
                    class.map_or(Op::Constant(answer, 1), |class| Op::InstanceOf(answer, object, class)),
                );
                if let Some(binding) = binding {
                    self.bind_pattern(self.variables[binding].register, object, answer);
                }
                self.note_operand(condition, answer);
                self.jump_on(answer, wanted, label);
            }
            _ => {
                let answer = self.value(condition);
                self.note_operand(condition, answer);
                self.jump_on(answer, wanted, label);
            }
        }
        self.scope = before;
    }

    fn jump_on(&mut self, answer: Register, wanted: bool, label: Label) {
        self.emit(if wanted { Op::IfNotEqualK(answer, 0, label) } else { Op::IfEqualK(answer, 0, label) });
    }

    fn compare(
        &mut self,
        operator: BinaryOperator,
        left: &'a Expression,
        right: &'a Expression,
        wanted: bool,
        label: Label,
    ) {
        use BinaryOperator::*;
        let first = self.value_before(left, [right]);
        self.note_operand(left, first);
        if matches!(left.ty.primitive(), Some(Primitive::Float | Primitive::Double)) {
            let second = self.value(right);
            self.note_operand(right, second);
            return self.emit(match operator {
                Less => Op::IfLessDouble(first, second, wanted, label),
                Greater => Op::IfLessDouble(second, first, wanted, label),
                LessOrEqual => Op::IfAtMostDouble(first, second, wanted, label),
                GreaterOrEqual => Op::IfAtMostDouble(second, first, wanted, label),
                _ => Op::IfEqualDouble(first, second, wanted == (operator == Equal), label),
            });
        }
        let operator = if wanted { operator } else { opposite(operator) };
        let op = match integer_of(right).filter(|&constant| i64::MIN < constant && constant < i64::MAX) {
            Some(constant) => match operator {
                Less => Op::IfLessK(first, constant, label),
                LessOrEqual => Op::IfLessK(first, constant + 1, label),
                Greater => Op::IfGreaterK(first, constant, label),
                GreaterOrEqual => Op::IfGreaterK(first, constant - 1, label),
                Equal => Op::IfEqualK(first, constant, label),
                _ => Op::IfNotEqualK(first, constant, label),
            },
            None => {
                let second = self.value(right);
                self.note_operand(right, second);
                match operator {
                    Less => Op::IfLess(first, second, label),
                    LessOrEqual => Op::IfNotLess(second, first, label),
                    Greater => Op::IfLess(second, first, label),
                    GreaterOrEqual => Op::IfNotLess(first, second, label),
                    Equal => Op::IfEqual(first, second, label),
                    _ => Op::IfNotEqual(first, second, label),
                }
            }
        };
        self.emit(op);
    }
}

pub fn is_comparison(operator: BinaryOperator) -> bool {
    use BinaryOperator::*;
    matches!(operator, Less | LessOrEqual | Greater | GreaterOrEqual | Equal | NotEqual)
}

fn opposite(comparison: BinaryOperator) -> BinaryOperator {
    use BinaryOperator::*;
    match comparison {
        Less => GreaterOrEqual,
        LessOrEqual => Greater,
        Greater => LessOrEqual,
        GreaterOrEqual => Less,
        Equal => NotEqual,
        _ => Equal,
    }
}
