//! Constant folding. The result is `None` where Java would throw, so that the exception happens at run time.

use std::cmp::Ordering;

use sameseed_base::printf::{double_text, float_text};

use crate::{
    model::{Constant, Primitive},
    syntax::tree::{BinaryOperator as Operator, UnaryOperator},
};

pub(super) fn convert(constant: &Constant, to: Primitive) -> Option<Constant> {
    // Rust's casts saturate and round as Java's do.
    let (int, long, float, double) = match *constant {
        Constant::Char(value) => return convert(&Constant::Int(value.into()), to),
        Constant::Int(value) => (value, value.into(), value as f32, value.into()),
        Constant::Long(value) => (value as i32, value, value as f32, value as f64),
        Constant::Float(value) => (value as i32, value as i64, value, value.into()),
        Constant::Double(value) => (value as i32, value as i64, value as f32, value),
        Constant::Boolean(_) | Constant::String(_) => return None,
    };
    Some(match to {
        Primitive::Boolean => return None,
        Primitive::Byte => Constant::Int((int as i8).into()),
        Primitive::Short => Constant::Int((int as i16).into()),
        Primitive::Char => Constant::Char(int as u16),
        Primitive::Int => Constant::Int(int),
        Primitive::Long => Constant::Long(long),
        Primitive::Float => Constant::Float(float),
        Primitive::Double => Constant::Double(double),
    })
}

pub(super) fn unary(operator: UnaryOperator, operand: &Constant) -> Option<Constant> {
    Some(match (operator, operand) {
        (UnaryOperator::Plus, _) => operand.clone(),
        (UnaryOperator::Negate, Constant::Int(value)) => Constant::Int(value.wrapping_neg()),
        (UnaryOperator::Negate, Constant::Long(value)) => Constant::Long(value.wrapping_neg()),
        (UnaryOperator::Negate, Constant::Float(value)) => Constant::Float(-value),
        (UnaryOperator::Negate, Constant::Double(value)) => Constant::Double(-value),
        (UnaryOperator::Complement, Constant::Int(value)) => Constant::Int(!value),
        (UnaryOperator::Complement, Constant::Long(value)) => Constant::Long(!value),
        (UnaryOperator::Not, Constant::Boolean(value)) => Constant::Boolean(!value),
        _ => return None,
    })
}

/// The operands must already be promoted.
pub(super) fn binary(operator: Operator, left: &Constant, right: &Constant) -> Option<Constant> {
    use Constant::{Boolean, Double, Float, Int, Long, String};
    let order = match (left, right) {
        (Int(left), Int(right)) => left.partial_cmp(right),
        (Long(left), Long(right)) => left.partial_cmp(right),
        (Float(left), Float(right)) => left.partial_cmp(right),
        (Double(left), Double(right)) => left.partial_cmp(right),
        (Boolean(left), Boolean(right)) => left.partial_cmp(right),
        (String(left), String(right)) => left.partial_cmp(right),
        _ => None,
    };
    compare(operator, order).map(Boolean).or_else(|| match (left, right) {
        (&Int(left), &Int(right)) => int(operator, left, right).map(Int),
        (&Long(left), &Int(right)) => long(operator, left, right.into()).map(Long),
        (&Long(left), &Long(right)) => long(operator, left, right).map(Long),
        // A double has over twice a float's digits, so rounding twice gives the same as rounding once.
        (&Float(left), &Float(right)) => {
            double(operator, left.into(), right.into()).map(|value| Float(value as f32))
        }
        (&Double(left), &Double(right)) => double(operator, left, right).map(Double),
        (&Boolean(left), &Boolean(right)) => {
            long(operator, left.into(), right.into()).map(|bit| Boolean(bit == 1))
        }
        _ => None,
    })
}

fn compare(operator: Operator, order: Option<Ordering>) -> Option<bool> {
    Some(match operator {
        Operator::Less => order.is_some_and(Ordering::is_lt),
        Operator::LessOrEqual => order.is_some_and(Ordering::is_le),
        Operator::Greater => order.is_some_and(Ordering::is_gt),
        Operator::GreaterOrEqual => order.is_some_and(Ordering::is_ge),
        Operator::Equal => order.is_some_and(Ordering::is_eq),
        Operator::NotEqual => order.is_none_or(Ordering::is_ne),
        _ => return None,
    })
}

fn int(operator: Operator, left: i32, right: i32) -> Option<i32> {
    let (left, right) = match operator {
        Operator::ShiftLeft | Operator::ShiftRight => (left.into(), right & 31),
        Operator::ShiftRightUnsigned => (left.cast_unsigned().into(), right & 31),
        _ => (left.into(), right),
    };
    long(operator, left, right.into()).map(|value| value as i32)
}

fn long(operator: Operator, left: i64, right: i64) -> Option<i64> {
    Some(match operator {
        Operator::Add => left.wrapping_add(right),
        Operator::Subtract => left.wrapping_sub(right),
        Operator::Multiply => left.wrapping_mul(right),
        Operator::Divide if right != 0 => left.wrapping_div(right),
        Operator::Remainder if right != 0 => left.wrapping_rem(right),
        Operator::ShiftLeft => left.wrapping_shl(right as u32),
        Operator::ShiftRight => left.wrapping_shr(right as u32),
        Operator::ShiftRightUnsigned => left.cast_unsigned().wrapping_shr(right as u32).cast_signed(),
        Operator::BitAnd | Operator::And => left & right,
        Operator::BitOr | Operator::Or => left | right,
        Operator::BitXor => left ^ right,
        _ => return None,
    })
}

fn double(operator: Operator, left: f64, right: f64) -> Option<f64> {
    Some(match operator {
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        Operator::Divide => left / right,
        Operator::Remainder => left % right,
        _ => return None,
    })
}

/// The text that `+` appends to a string for this constant.
pub(super) fn text(constant: &Constant) -> Vec<u16> {
    let text = match *constant {
        Constant::String(ref units) => return units.to_vec(),
        Constant::Char(unit) => return vec![unit],
        Constant::Boolean(value) => value.to_string(),
        Constant::Int(value) => value.to_string(),
        Constant::Long(value) => value.to_string(),
        Constant::Float(value) => float_text(value),
        Constant::Double(value) => double_text(value),
    };
    text.encode_utf16().collect()
}
