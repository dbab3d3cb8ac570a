//! Arithmetic, and conversions between numbers. A `float` is worked on as a `double` and then rounded, which gives
//! the same result for each of Java's operators.

use sameseed_compiler::{
    model::{Primitive, body::Expression},
    source::Span,
    syntax::tree::{BinaryOperator, UnaryOperator},
};

use super::{
    Emitter,
    expression::{double_of, integer_of},
};
use crate::op::{Op, Register};

type Unary = fn(Register, Register) -> Op;
pub type Binary = fn(Register, Register, Register) -> Op;

impl<'a> Emitter<'a> {
    pub(super) fn unary(&mut self, operator: UnaryOperator, operand: &'a Expression, to: Register) {
        let from = self.value(operand);
        self.emit(match (operator, operand.ty.primitive()) {
            (UnaryOperator::Plus, _) => Op::Move(to, from),
            (UnaryOperator::Not, _) => Op::XorK(to, from, 1),
            (UnaryOperator::Complement, _) => Op::XorK(to, from, -1),
            (UnaryOperator::Negate, Some(Primitive::Long)) => Op::MultiplyLongK(to, from, -1),
            (UnaryOperator::Negate, Some(Primitive::Float | Primitive::Double)) => {
                Op::MultiplyDoubleK(to, from, -1.0)
            }
            (UnaryOperator::Negate, _) => Op::MultiplyIntK(to, from, -1),
        });
    }

    pub(super) fn arithmetic(
        &mut self,
        operator: BinaryOperator,
        operands: [&'a Expression; 2],
        span: Span,
        to: Register,
    ) {
        use BinaryOperator::*;
        let [mut left, mut right] = operands;
        let ty = left.ty.primitive().unwrap_or(Primitive::Int);
        if left.constant.is_some() && matches!(operator, Add | Multiply | BitAnd | BitXor) {
            (left, right) = (right, left);
        }
        let first = self.value_before(left, [right]);
        let op = with_constant(operator, ty, to, first, right)
            .unwrap_or_else(|| with_register(operator, ty)(to, first, self.value(right)));
        self.emit_at(span, op);
        if ty == Primitive::Float {
            self.emit(Op::DoubleToFloat(to, to));
        }
    }

    pub(super) fn convert(&mut self, operand: &'a Expression, ty: Option<Primitive>, to: Register) {
        let mut from = self.value(operand);
        for step in conversion(operand.ty.primitive(), ty) {
            self.emit(step(to, from));
            from = to;
        }
        self.copy(to, from);
    }
}

/// The instructions that turn one kind of number into another.
pub fn conversion(from: Option<Primitive>, to: Option<Primitive>) -> &'static [Unary] {
    use Primitive::*;
    let (Some(from), Some(to)) = (from, to) else { return &[] };
    match (from.is_integral(), to) {
        (is_integral, _) if from.widens_to(to) && is_integral == to.is_integral() => &[],
        (true, Byte) => &[Op::LongToByte],
        (true, Short) => &[Op::LongToShort],
        (true, Char) => &[Op::LongToChar],
        (true, Int) => &[Op::LongToInt],
        (true, Float) => &[Op::LongToFloat],
        (true, Double) => &[Op::LongToDouble],
        (false, Byte) => &[Op::DoubleToInt, Op::LongToByte],
        (false, Short) => &[Op::DoubleToInt, Op::LongToShort],
        (false, Char) => &[Op::DoubleToInt, Op::LongToChar],
        (false, Int) => &[Op::DoubleToInt],
        (false, Long) => &[Op::DoubleToLong],
        (false, Float) => &[Op::DoubleToFloat],
        _ => &[],
    }
}

fn with_constant(
    operator: BinaryOperator,
    ty: Primitive,
    to: Register,
    from: Register,
    right: &Expression,
) -> Option<Op> {
    use BinaryOperator::*;
    if matches!(ty, Primitive::Float | Primitive::Double) {
        let constant = double_of(right)?;
        return Some(match operator {
            Add => Op::AddDoubleK(to, from, constant),
            Subtract => Op::AddDoubleK(to, from, -constant),
            Multiply => Op::MultiplyDoubleK(to, from, constant),
            Divide => Op::DivideDoubleK(to, from, constant),
            _ => return None,
        });
    }
    let long = integer_of(right)?;
    let (int, is_power) = (long as i32, long > 0 && long.count_ones() == 1);
    Some(match (operator, ty == Primitive::Long) {
        (BitAnd, _) => Op::AndK(to, from, long),
        (BitXor, _) => Op::XorK(to, from, long),
        (Divide, _) if is_power => Op::DivideByPower(to, from, long.ilog2()),
        (Remainder, _) if is_power => Op::RemainderByPower(to, from, long.ilog2()),
        (Add, false) => Op::AddIntK(to, from, int),
        (Subtract, false) => Op::AddIntK(to, from, int.wrapping_neg()),
        (Multiply, false) => Op::MultiplyIntK(to, from, int),
        (Divide, false) => Op::DivideIntK(to, from, int),
        (Remainder, false) => Op::RemainderIntK(to, from, int),
        (ShiftLeft, false) => Op::ShiftLeftIntK(to, from, int as u32),
        (ShiftRight, false) => Op::ShiftRightK(to, from, int as u32 % 32),
        (ShiftRightUnsigned, false) => Op::ShiftUnsignedIntK(to, from, int as u32),
        (Add, true) => Op::AddLongK(to, from, long),
        (Subtract, true) => Op::AddLongK(to, from, long.wrapping_neg()),
        (Multiply, true) => Op::MultiplyLongK(to, from, long),
        (Divide, true) => Op::DivideLongK(to, from, long),
        (Remainder, true) => Op::RemainderLongK(to, from, long),
        (ShiftRight, true) => Op::ShiftRightK(to, from, int as u32),
        _ => return None,
    })
}

fn with_register(operator: BinaryOperator, ty: Primitive) -> Binary {
    use BinaryOperator::*;
    let [int, long, double]: [Binary; 3] = match operator {
        Add => [Op::AddInt, Op::AddLong, Op::AddDouble],
        Subtract => [Op::SubtractInt, Op::SubtractLong, Op::SubtractDouble],
        Multiply => [Op::MultiplyInt, Op::MultiplyLong, Op::MultiplyDouble],
        Divide => [Op::DivideInt, Op::DivideLong, Op::DivideDouble],
        Remainder => [Op::RemainderInt, Op::RemainderLong, Op::RemainderDouble],
        ShiftLeft => [Op::ShiftLeftInt, Op::ShiftLeftLong, Op::ShiftLeftLong],
        ShiftRight => [Op::ShiftRightInt, Op::ShiftRightLong, Op::ShiftRightLong],
        ShiftRightUnsigned => [Op::ShiftUnsignedInt, Op::ShiftUnsignedLong, Op::ShiftUnsignedLong],
        BitAnd => return Op::And,
        BitOr => return Op::Or,
        _ => return Op::Xor,
    };
    match ty {
        Primitive::Long => long,
        Primitive::Float | Primitive::Double => double,
        _ => int,
    }
}
