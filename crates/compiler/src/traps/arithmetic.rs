//! Whole numbers where fractions were meant.

use super::call_of;
use crate::{
    diagnostic::Diagnostic,
    model::{
        Constant, Model, Primitive,
        body::{Expression, ExpressionKind},
    },
    syntax::tree::BinaryOperator,
};

fn is_integral(expression: &Expression) -> bool {
    expression.ty.primitive().is_some_and(Primitive::is_integral)
}

/// A division of whole numbers, whose result becomes a `float` or a `double`.
struct Quotient<'a> {
    division: &'a Expression,
    /// Its sides, if both are constants.
    constants: Option<(i32, i32)>,
    is_cast: bool,
}

impl<'a> Quotient<'a> {
    /// Finds `a / b`, or `a / b * c`, that may lose a fraction.
    fn converted_by(conversion: &'a Expression) -> Option<Self> {
        let ExpressionKind::Convert { operand, is_explicit } = &conversion.kind else { return None };
        if is_integral(conversion) || !is_integral(operand) {
            return None;
        }
        let mut division = &**operand;
        while let ExpressionKind::Binary { operator: BinaryOperator::Multiply, left, .. } = &division.kind {
            division = left;
        }
        let ExpressionKind::Binary { operator: BinaryOperator::Divide, left, right } = &division.kind else {
            return None;
        };
        let constants = match (&left.constant, &right.constant) {
            (Some(Constant::Int(left)), Some(Constant::Int(right))) => Some((*left, *right)),
            _ => None,
        };
        let is_exact =
            constants.is_some_and(|(left, right)| left.checked_rem(right).is_none_or(|rest| rest == 0));
        (!is_exact).then_some(Self { division, constants, is_cast: *is_explicit })
    }

    fn warning(&self) -> Diagnostic {
        let span = self.division.span;
        if let Some((left, right)) = self.constants {
            let message =
                format!("`{left} / {right}` is {}: dividing whole numbers drops the fraction.", left / right);
            return Diagnostic::warning(span, message).advise(format!("Write `{left}.0 / {right}`."));
        }
        Diagnostic::warning(
            span,
            "This divides whole numbers, so the fraction is lost before it becomes a decimal.",
        )
        .advise("Make one side a decimal first, as in `(double) total / count` or `total / 2.0`.")
    }
}

pub fn stored_quotient(value: &Expression) -> Option<Diagnostic> {
    Some(Quotient::converted_by(value)?.warning())
}

/// Warns of a lost fraction. A division of variables inside a larger expression, such as
/// `minutes / 60 * rate`, is often intended, and gets no warning.
pub fn quotient(_: &Model, expression: &Expression) -> Option<Diagnostic> {
    if let ExpressionKind::Assign { value, .. } = &expression.kind {
        return stored_quotient(value);
    }
    let quotient = Quotient::converted_by(expression)?;
    (quotient.is_cast || quotient.constants.is_some()).then(|| quotient.warning())
}

/// `x ^ 2` and `10 ^ n`.
pub fn power(_: &Model, expression: &Expression) -> Option<Diagnostic> {
    let ExpressionKind::Binary { operator: BinaryOperator::BitXor, left, right } = &expression.kind else {
        return None;
    };
    let is_power = matches!((&left.constant, &right.constant), (None, Some(Constant::Int(2))))
        || matches!((&left.constant, &right.constant), (Some(Constant::Int(2 | 10)), None));
    // Someone who writes `x ^= 2` probably knows what it does.
    (is_power && !matches!(left.kind, ExpressionKind::Current)).then(|| {
        Diagnostic::warning(expression.span, "In Java, `^` combines bits: it is not a power.")
            .advise("For a power, use `Math.pow(base, exponent)`.")
    })
}

/// `(int) Math.random() * 6`.
pub fn truncated_random(model: &Model, expression: &Expression) -> Option<Diagnostic> {
    let ExpressionKind::Convert { operand, .. } = &expression.kind else { return None };
    let (_, name) = call_of(model, "java.lang.Math", operand)?;
    (name == "random" && is_integral(expression)).then(|| {
        Diagnostic::warning(
            expression.span,
            "This cast applies to `Math.random()` alone, and always gives 0.",
        )
        .advise("Multiply first, in parentheses: `(int) (Math.random() * 6)`.")
    })
}
