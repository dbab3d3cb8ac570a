//! Arithmetic, comparison, logic, joining strings, and assignment.

use super::{Checker, conversions::promoted, expressions::without_parentheses, fold, names::Use};
use crate::{
    diagnostic::Diagnostic,
    model::{
        ClassId, Constant, Primitive, Type,
        body::{Expression, ExpressionKind},
    },
    source::Span,
    syntax::tree::{self, BinaryOperator as Operator, ExpressionKind as Written, UnaryOperator},
};

/// A class file cannot hold a longer string constant.
const MAX_CONSTANT_LENGTH: usize = 65_535;

impl Checker {
    pub(super) fn unary(
        &mut self,
        operator: UnaryOperator,
        operand: &tree::Expression,
        span: Span,
    ) -> Expression {
        let operand = self.value(operand);
        let primitive = self.unboxed(&operand.ty).and_then(|primitive| match operator {
            UnaryOperator::Not => (primitive == Primitive::Boolean).then_some(primitive),
            UnaryOperator::Complement => primitive.is_integral().then(|| promoted(primitive, primitive)),
            _ => primitive.is_numeric().then(|| promoted(primitive, primitive)),
        });
        let Some(ty) = primitive.map(Type::Primitive) else {
            return self.wrong_operand(operator.symbol(), &operand.ty, span);
        };
        let operand = Box::new(self.coerce(operand, &ty));
        let constant = operand.constant.as_ref().and_then(|constant| fold::unary(operator, constant));
        Expression { kind: ExpressionKind::Unary { operator, operand }, ty, constant, span }
    }

    fn wrong_operand(&mut self, symbol: &str, ty: &Type, span: Span) -> Expression {
        if ty.is_error() {
            return Expression::error(span);
        }
        let error = Diagnostic::error(
            span,
            format!("`{symbol}` does not work on a value of type `{}`.", self.model.describe(ty)),
        );
        self.refuse(match symbol {
            "!" => error.advise("Put the whole comparison in parentheses, as in `!(a == b)`, or use `!=`."),
            "+" => error.advise("Look for an extra `+`, or for `=+` in place of `+=`."),
            _ => error,
        })
    }

    pub(super) fn binary(
        &mut self,
        operator: Operator,
        left: &tree::Expression,
        right: &tree::Expression,
        span: Span,
    ) -> Expression {
        let left = self.value(left);
        let right = match operator {
            Operator::And | Operator::Or => {
                self.with_bindings(&left, operator == Operator::And, |checker| checker.value(right))
            }
            _ => self.value(right),
        };
        self.operate(operator, left, right, span)
    }

    pub(super) fn operate(
        &mut self,
        operator: Operator,
        left: Expression,
        right: Expression,
        span: Span,
    ) -> Expression {
        if operator == Operator::Add
            && [&left, &right].iter().any(|side| self.model.erase(&side.ty) == Type::STRING)
        {
            return self.concatenate(left, right, span);
        }
        if left.ty.is_error() || right.ty.is_error() {
            return Expression::error(span);
        }
        let Some((shared, ty)) = self.operation_types(operator, &left.ty, &right.ty) else {
            return self.refuse(self.wrong_operands(operator, &left.ty, &right.ty, span));
        };
        let is_shift =
            matches!(operator, Operator::ShiftLeft | Operator::ShiftRight | Operator::ShiftRightUnsigned);
        let left = Box::new(self.coerce(left, &shared));
        let right = Box::new(self.coerce(right, if is_shift { &Type::INT } else { &shared }));
        let constants = left.constant.as_ref().zip(right.constant.as_ref());
        let constant = constants.and_then(|(left, right)| fold::binary(operator, left, right));
        Expression { kind: ExpressionKind::Binary { operator, left, right }, ty, constant, span }
    }

    /// The type that the operands are converted to, and that of the result.
    fn operation_types(&mut self, operator: Operator, left: &Type, right: &Type) -> Option<(Type, Type)> {
        use Operator::*;
        if matches!(operator, Equal | NotEqual) && left.is_reference() && right.is_reference() {
            return self.is_castable(left, right).then_some((Type::OBJECT, Type::BOOLEAN));
        }
        let (left, right) = self.unboxed(left).zip(self.unboxed(right))?;
        let are_numeric = left.is_numeric() && right.is_numeric();
        let are_integral = left.is_integral() && right.is_integral();
        let same = |primitive| (Type::Primitive(primitive), Type::Primitive(primitive));
        Some(match operator {
            And | Or | BitAnd | BitOr | BitXor | Equal | NotEqual
                if !left.is_numeric() && !right.is_numeric() =>
            {
                same(Primitive::Boolean)
            }
            Add | Subtract | Multiply | Divide | Remainder if are_numeric => same(promoted(left, right)),
            BitAnd | BitOr | BitXor if are_integral => same(promoted(left, right)),
            ShiftLeft | ShiftRight | ShiftRightUnsigned if are_integral => same(promoted(left, left)),
            Less | LessOrEqual | Greater | GreaterOrEqual | Equal | NotEqual if are_numeric => {
                (Type::Primitive(promoted(left, right)), Type::BOOLEAN)
            }
            _ => return None,
        })
    }

    fn wrong_operands(&self, operator: Operator, left: &Type, right: &Type, span: Span) -> Diagnostic {
        use Operator::*;
        let (symbol, first, second) =
            (operator.symbol(), self.model.describe(left), self.model.describe(right));
        let error =
            Diagnostic::error(span, format!("`{symbol}` does not work between `{first}` and `{second}`."));
        let has = |ty: &Type| left == ty || right == ty;
        match operator {
            Less | LessOrEqual | Greater | GreaterOrEqual if *left == Type::BOOLEAN => {
                error.advise("Comparisons cannot be chained. Write `a < b && b < c`.")
            }
            Less | LessOrEqual | Greater | GreaterOrEqual if left == right && *left == Type::STRING => {
                error.advise(format!("Compare strings with `a.compareTo(b) {symbol} 0`."))
            }
            Equal | NotEqual if has(&Type::STRING) && has(&Type::Primitive(Primitive::Char)) => {
                error.advise("A `char` has single quotes, and a `String` double ones. Compare strings with `.equals(…)`.")
            }
            And | Or => error.advise("Each side must be a whole condition, as in `x == 1 || x == 2`."),
            BitXor => error.advise("`^` is not a power. Use `Math.pow(a, b)`."),
            _ if *left == Type::STRING && right.primitive().is_some() => {
                error.advise("The left side is text. Put a calculation that follows a `+` in parentheses, or read a number with `Integer.parseInt(…)`.")
            }
            _ => error,
        }
    }

    pub(super) fn concatenate(&mut self, left: Expression, right: Expression, span: Span) -> Expression {
        let constants = left.constant.as_ref().zip(right.constant.as_ref());
        let text = constants.map(|(left, right)| [fold::text(left), fold::text(right)].concat());
        if text.as_ref().is_some_and(|text| text.len() > MAX_CONSTANT_LENGTH) {
            return self.refuse(Diagnostic::error(span, "This constant string is too long."));
        }
        let mut parts = match left.kind {
            ExpressionKind::Concatenate(parts) if left.constant.is_none() => parts,
            _ => vec![self.as_text(left)],
        };
        parts.push(self.as_text(right));
        let constant = text.map(|text| Constant::String(text.into()));
        Expression { kind: ExpressionKind::Concatenate(parts), ty: Type::STRING, constant, span }
    }

    fn as_text(&mut self, value: Expression) -> Expression {
        if matches!(
            self.model.erase(&value.ty),
            Type::Primitive(_) | Type::Null | Type::Error | Type::Class(ClassId::STRING, _)
        ) {
            return value;
        }
        let span = value.span;
        let value_of = self.library_method("java.lang.String", "valueOf", &[Type::OBJECT]);
        self.direct_call(value_of, None, vec![value], span)
    }

    pub(super) fn assignment(
        &mut self,
        operator: Option<Operator>,
        target: &tree::Expression,
        value: &tree::Expression,
        span: Span,
    ) -> Expression {
        let usage = if operator.is_some() { Use::Read } else { Use::Write };
        self.with_place(target, usage, |checker, place| {
            let Some(operator) = operator else {
                let value = checker.expression_as(value, &place.ty);
                return Expression::assign(place, value, span);
            };
            let (current, value) = (checker.current(&place), checker.value(value));
            let result = checker.operate(operator, current, value, span);
            let value = checker.cast(result, &place.ty, span);
            update(place, value, false, span)
        })
    }

    pub(super) fn increment(
        &mut self,
        operator: Operator,
        is_postfix: bool,
        target: &tree::Expression,
        span: Span,
    ) -> Expression {
        self.with_place(target, Use::Read, |checker, place| checker.step(place, operator, is_postfix, span))
    }

    /// `++` or `--`.
    pub(super) fn step(
        &mut self,
        place: Expression,
        operator: Operator,
        is_postfix: bool,
        span: Span,
    ) -> Expression {
        let Some(primitive) = self.unboxed(&place.ty).filter(|primitive| primitive.is_numeric()) else {
            return self.wrong_operand(&operator.symbol().repeat(2), &place.ty, span);
        };
        let current = self.current(&place);
        let result = self.operate(operator, current, Expression::literal(Constant::Int(1), span), span);
        let result = self.coerce(result, &Type::Primitive(primitive));
        let value = self.coerce(result, &place.ty);
        update(place, value, is_postfix, span)
    }

    fn current(&mut self, place: &Expression) -> Expression {
        let held = if let ExpressionKind::Field { field, .. } = place.kind {
            &self.model[field].ty
        } else {
            &place.ty
        };
        self.narrow(Expression::new(ExpressionKind::Current, held.clone(), place.span), &place.ty)
    }

    fn with_place(
        &mut self,
        target: &tree::Expression,
        usage: Use,
        assign: impl FnOnce(&mut Self, Expression) -> Expression,
    ) -> Expression {
        let target = without_parentheses(target);
        let is_variable =
            matches!(target.kind, Written::Name(_) | Written::Field { .. } | Written::Index { .. });
        let place = match target.kind {
            Written::Name(_) | Written::Field { .. } => self.variable(target, usage),
            _ => self.expression(target),
        };
        let error = |message: &str| Diagnostic::error(target.span, message);
        let error = match place.kind {
            _ if place.ty.is_error() => return place,
            ExpressionKind::Length(_) => error("An array's length cannot be changed.")
                .advise("Make a new array, or use an `ArrayList`."),
            ExpressionKind::Field { field, .. } if self.model[field].is_hidden => {
                error("A class inside a method cannot change that method's variables.")
            }
            ExpressionKind::Sequence { first, value } if is_variable => {
                return Expression::sequence(first, assign(self, Expression { constant: None, ..*value }));
            }
            _ if is_variable => return assign(self, Expression { constant: None, ..place }),
            _ => error("Only a variable can be given a value, and this is not one.")
                .advise("The variable goes on the left of `=`. To compare two values, write `==`."),
        };
        self.refuse(error)
    }
}

fn update(place: Expression, value: Expression, gives_old_value: bool, span: Span) -> Expression {
    let ty = place.ty.clone();
    Expression::new(
        ExpressionKind::Update { target: Box::new(place), value: Box::new(value), gives_old_value },
        ty,
        span,
    )
}
