//! Turns a value of one type into another, as assignment, a call, a cast or an operator does.

use super::{Checker, fold};
use crate::{
    diagnostic::Diagnostic,
    model::{
        Constant, Primitive, Type,
        body::{Expression, ExpressionKind},
    },
    source::Span,
};

/// The type that arithmetic on both is done in.
pub(super) fn promoted(left: Primitive, right: Primitive) -> Primitive {
    left.max(right).max(Primitive::Int)
}

/// Whether `value` is a constant of type `int` or narrower that fits in the type `to`.
pub(super) fn fits_as_constant(value: &Expression, to: Primitive) -> bool {
    let is_small = |primitive| (Primitive::Byte..=Primitive::Int).contains(&primitive);
    is_small(to)
        && value.ty.primitive().is_some_and(is_small)
        && value.constant.as_ref().is_some_and(|constant| {
            let as_int = |constant: &Constant| fold::convert(constant, Primitive::Int);
            fold::convert(constant, to).and_then(|narrow| as_int(&narrow)) == as_int(constant)
        })
}

impl Checker {
    /// The primitive type of `ty`, after unboxing if needed.
    pub(super) fn unboxed(&self, ty: &Type) -> Option<Primitive> {
        ty.primitive().or_else(|| Primitive::in_box(self.model.erase(&self.unknowns.known(ty)).class()?))
    }

    /// Whether an argument of type `from` can be passed as `to`.
    pub(super) fn is_convertible(&mut self, from: &Type, to: &Type, may_box: bool) -> bool {
        match (from.primitive(), to.primitive()) {
            _ if from.is_error() || to.is_error() => true,
            (Some(from), Some(to)) => from.widens_to(to),
            (Some(_), None) => may_box && self.is_subtype(&from.boxed(), to),
            (None, Some(to)) => may_box && self.unboxed(from).is_some_and(|from| from.widens_to(to)),
            (None, None) => {
                let from = if to.arguments().is_empty() { from.clone() } else { self.capture(from) };
                from != Type::Void && self.is_subtype(&from, to)
            }
        }
    }

    pub(super) fn assign(&mut self, value: Expression, to: &Type) -> Expression {
        let is_narrowed =
            self.unboxed(to).filter(|&narrow| narrow != Primitive::Int && fits_as_constant(&value, narrow));
        if let Some(narrow) = is_narrowed {
            let value = self.coerce(value, &Type::Primitive(narrow));
            self.coerce(value, to)
        } else if self.attempt(|checker| checker.is_convertible(&value.ty, to, true)) {
            self.coerce(value, to)
        } else {
            self.refuse(self.mismatch(&value, to))
        }
    }

    /// Makes a conversion that is known to be allowed.
    pub(super) fn coerce(&self, value: Expression, to: &Type) -> Expression {
        match (value.ty.primitive(), to.primitive()) {
            (Some(_), Some(to)) => convert(value, to, false),
            (Some(_), None) => {
                let ty = value.ty.boxed();
                value.wrap(ExpressionKind::Box, ty)
            }
            (None, Some(to)) => match self.unboxed(&value.ty) {
                Some(from) => convert(value.wrap(ExpressionKind::Unbox, Type::Primitive(from)), to, false),
                None => value,
            },
            // Like javac, we check a generic result only against the type that it is needed as.
            (None, None) if is_generic_result(&value) => {
                let (result, to) = (uncast(value), self.model.erase(&self.unknowns.known(to)));
                if to == Type::OBJECT || to == self.model.erase(&result.ty) {
                    result
                } else {
                    result.wrap(ExpressionKind::Downcast, to)
                }
            }
            (None, None) => value,
        }
    }

    pub(super) fn cast(&mut self, value: Expression, to: &Type, span: Span) -> Expression {
        if value.ty.is_error() || to.is_error() {
            return Expression::error(span);
        }
        let constant = value.constant.clone();
        let cast = match (value.ty.primitive(), to.primitive()) {
            (Some(from), Some(to)) if from.is_numeric() == to.is_numeric() => convert(value, to, true),
            _ if self.is_convertible(&value.ty, to, true) => match to {
                Type::Primitive(_) => self.coerce(value, to),
                Type::Class(..) if value.ty == *to => {
                    Expression { constant, ..value.wrap(ExpressionKind::Upcast, to.clone()) }
                }
                _ => self.coerce(value, to).wrap(ExpressionKind::Upcast, to.clone()),
            },
            (None, Some(_))
                if value.ty != Type::Null && self.is_subtype(&to.boxed(), &self.model.erase(&value.ty)) =>
            {
                value.wrap(ExpressionKind::Downcast, to.boxed()).wrap(ExpressionKind::Unbox, to.clone())
            }
            (None, None) if self.is_castable(&value.ty, to) => self.narrow(value, to),
            _ => return self.refuse(self.impossible_cast(&value.ty, to, value.span)),
        };
        Expression { span, ..cast }
    }

    /// Gives a value the type `to`, with a run-time check unless its erased type already guarantees that.
    pub(super) fn narrow(&mut self, value: Expression, to: &Type) -> Expression {
        if value.ty == *to {
            value
        } else if self.is_subtype(&self.model.erase(&value.ty), &self.model.erase(to)) {
            match value.kind {
                ExpressionKind::Call(_) | ExpressionKind::Field { .. } => {
                    Expression { ty: to.clone(), ..value }
                }
                _ => value.wrap(ExpressionKind::Upcast, to.clone()),
            }
        } else {
            value.wrap(ExpressionKind::Downcast, to.clone())
        }
    }

    /// The type of a conditional or a switch that has no target type, and whose results are `values`.
    pub(super) fn common_type(&mut self, values: &[&Expression]) -> Type {
        if values.iter().any(|value| value.ty.is_error()) {
            return Type::Error;
        }
        if values.iter().all(|value| value.ty == values[0].ty) {
            return values.first().map_or(Type::Error, |value| value.ty.clone());
        }
        let primitives: Option<Vec<_>> = values.iter().map(|value| self.unboxed(&value.ty)).collect();
        let Some(primitives) =
            primitives.filter(|all| all.iter().all(|one| one.is_numeric() == all[0].is_numeric()))
        else {
            return self.least_upper_bound(&values.iter().map(|value| value.ty.boxed()).collect::<Vec<_>>());
        };
        let holds_all = |candidate: &Primitive| {
            primitives.contains(candidate)
                && values.iter().zip(&primitives).all(|(value, primitive)| {
                    primitive.widens_to(*candidate)
                        || value.ty == Type::INT && fits_as_constant(value, *candidate)
                })
        };
        Type::Primitive(Primitive::ALL.into_iter().find(holds_all).unwrap_or(Primitive::Int))
    }

    fn mismatch(&self, value: &Expression, to: &Type) -> Diagnostic {
        let is_assignment = matches!(value.kind, ExpressionKind::Assign { .. });
        let error = self.type_mismatch(&value.ty, to, value.span);
        if is_assignment && *to == Type::BOOLEAN {
            error.advise("One `=` assigns. To compare, write `==`.")
        } else {
            error
        }
    }
}

/// Whether `value` is a call or a field inside the cast that erasure adds, as opposed to a written cast.
fn is_generic_result(value: &Expression) -> bool {
    matches!(&value.kind, ExpressionKind::Downcast(result)
        if result.span == value.span
            && matches!(result.kind, ExpressionKind::Call(_) | ExpressionKind::Field { .. }))
}

/// Drops the cast of a generic result whose type does not matter.
pub(super) fn uncast(value: Expression) -> Expression {
    match (is_generic_result(&value), value.kind) {
        (true, ExpressionKind::Downcast(result)) => *result,
        (_, kind) => Expression { kind, ..value },
    }
}

fn convert(value: Expression, to: Primitive, is_explicit: bool) -> Expression {
    if value.ty == Type::Primitive(to) {
        return value;
    }
    let constant = value.constant.as_ref().and_then(|constant| fold::convert(constant, to));
    Expression {
        constant,
        ..value.wrap(|operand| ExpressionKind::Convert { operand, is_explicit }, Type::Primitive(to))
    }
}
