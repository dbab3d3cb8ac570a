//! Conditions that do not test what they seem to.

use super::{call_of, is_same_variable, without_upcast};
use crate::{
    diagnostic::Diagnostic,
    model::{
        Constant, Model, Primitive, Type,
        body::{Expression, ExpressionKind},
    },
    syntax::tree::{BinaryOperator, UnaryOperator},
};

/// `if (done = true)`.
pub fn assignment(condition: &Expression) -> Option<Diagnostic> {
    let ExpressionKind::Assign { value, .. } = &condition.kind else { return None };
    let Some(Constant::Boolean(value)) = value.constant else { return None };
    let message = format!("`=` changes the variable, so this condition is always {value}.");
    Some(Diagnostic::warning(condition.span, message).advise("To compare, write `==`."))
}

/// `==` on two strings, or on two boxed numbers.
pub fn identity(model: &Model, expression: &Expression) -> Option<Diagnostic> {
    let ExpressionKind::Binary { operator, left, right } = &expression.kind else { return None };
    let negation = match operator {
        BinaryOperator::Equal => "",
        BinaryOperator::NotEqual => "!",
        _ => return None,
    };
    let ty = &without_upcast(left).ty;
    let is_boxed_number =
        ty.class().and_then(Primitive::in_box).is_some_and(|number| number >= Primitive::Int);
    if *ty != without_upcast(right).ty
        || expression.constant.is_some()
        || *ty != Type::STRING && !is_boxed_number
    {
        return None;
    }
    let (symbol, name) = (operator.symbol(), model.describe(ty));
    let contents = if is_boxed_number { "number" } else { "text" };
    let message =
        format!("`{symbol}` asks whether two `{name}`s are the same object, not the same {contents}.");
    Some(Diagnostic::warning(expression.span, message).advise(format!("Write `{negation}a.equals(b)`.")))
}

/// `answer.equals('y')`, and `equals` on an array.
pub fn mismatched_equals(model: &Model, expression: &Expression) -> Option<Diagnostic> {
    let ExpressionKind::Call(call) = &expression.kind else { return None };
    let ("equals", Some(receiver), [argument]) =
        (&*model[call.method].name, &call.receiver, &call.arguments[..])
    else {
        return None;
    };
    let (message, advice) = match (&without_upcast(receiver).ty, &without_upcast(argument).kind) {
        (Type::Array(_), _) => {
            ("`equals` on an array does not compare its items.", "Write `Arrays.equals(a, b)`.")
        }
        (ty, ExpressionKind::Box(_)) if *ty == Type::STRING => (
            "A `String` never equals a `char` or a number, so this is always false.",
            "Compare it with text in double quotes, such as `\"y\"`.",
        ),
        _ => return None,
    };
    Some(Diagnostic::warning(expression.span, message).advise(advice))
}

/// `x != 1 || x != 2`.
pub fn always_true(model: &Model, expression: &Expression) -> Option<Diagnostic> {
    let ExpressionKind::Binary { operator: BinaryOperator::Or, left, right } = &expression.kind else {
        return None;
    };
    let ((one, first), (other, second)) = (exclusion(model, left)?, exclusion(model, right)?);
    (is_same_variable(one, other) && first != second).then(|| {
        Diagnostic::warning(expression.span, "This is always true: any value differs from one of the two.")
            .advise("For “neither this nor that”, join the parts with `&&`.")
    })
}

/// The sides of `x != 1` or `!x.equals("y")`.
fn exclusion<'a>(model: &'a Model, condition: &'a Expression) -> Option<(&'a Expression, &'a Constant)> {
    match &condition.kind {
        ExpressionKind::Binary { operator: BinaryOperator::NotEqual, left, right } => {
            Some((left, right.constant.as_ref()?))
        }
        ExpressionKind::Unary { operator: UnaryOperator::Not, operand } => {
            let (call, "equals") = call_of(model, "java.lang.String", operand)? else { return None };
            Some((call.receiver.as_ref()?, without_upcast(call.arguments.first()?).constant.as_ref()?))
        }
        _ => None,
    }
}
