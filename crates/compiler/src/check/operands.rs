//! Expressions whose type depends on where they are used. They are checked as far as possible, and finished later.

use std::mem;

use super::{Checker, calls::Invocation, scope::Scope, switches};
use crate::{
    diagnostic::Diagnostic,
    model::{
        Constant, Type,
        body::{Expression, ExpressionKind, Switch},
    },
    source::Span,
    syntax::tree,
};

pub(super) enum Operand<'t> {
    Typed(Expression),
    /// A call whose result has type arguments that are still unknown.
    Generic(Box<Invocation<'t>>),
    /// A lambda or a method reference that has not been checked yet.
    Function(&'t tree::Expression, Scope),
    Conditional(Box<Conditional<'t>>),
    /// A switch expression, with the types of its results, which have not been converted yet.
    Switch(Box<Switch>, Vec<Type>, Span),
}

pub(super) struct Conditional<'t> {
    condition: Expression,
    branches: [Operand<'t>; 2],
    span: Span,
}

impl Operand<'_> {
    pub fn error(span: Span) -> Self {
        Self::Typed(Expression::error(span))
    }

    pub fn span(&self) -> Span {
        match self {
            Self::Typed(value) => value.span,
            Self::Generic(invocation) => invocation.span,
            Self::Function(written, _) => written.span,
            Self::Conditional(conditional) => conditional.span,
            Self::Switch(.., span) => *span,
        }
    }

    pub fn is_error(&self) -> bool {
        matches!(self, Self::Typed(value) if value.ty.mentions(&Type::is_error))
    }
}

impl Checker {
    pub(super) fn conditional<'t>(
        &mut self,
        condition: &tree::Expression,
        then: &'t tree::Expression,
        otherwise: &'t tree::Expression,
        span: Span,
    ) -> Operand<'t> {
        let condition = self.condition(condition);
        let branches = [(then, true), (otherwise, false)].map(|(branch, outcome)| {
            self.with_bindings(&condition, outcome, |checker| checker.argument(branch))
        });
        let primitives = branches.each_ref().map(|branch| match branch {
            Operand::Typed(value) => self.unboxed(&value.ty),
            Operand::Switch(_, results, _) => {
                results.iter().map(|result| self.unboxed(result)).reduce(|one, other| {
                    one.filter(|one| other.is_some_and(|other| one.is_numeric() == other.is_numeric()))
                })?
            }
            _ => None,
        });
        let is_text =
            branches.iter().all(|branch| matches!(branch, Operand::Typed(value) if value.ty == Type::STRING));
        let operand = Operand::Conditional(Box::new(Conditional { condition, branches, span }));
        match primitives {
            [Some(left), Some(right)] if left.is_numeric() == right.is_numeric() => {
                Operand::Typed(self.standalone(operand))
            }
            _ if is_text => Operand::Typed(self.standalone(operand)),
            _ => operand,
        }
    }

    /// Whether `operand` can be passed as `target`. If so, the unknowns in both are bound accordingly.
    pub(super) fn fits(&mut self, operand: &Operand, target: &Type, may_box: bool) -> bool {
        match operand {
            Operand::Typed(value) => self.is_convertible(&value.ty, target, may_box),
            Operand::Generic(invocation) => self.result_fits(&invocation.signature.result, target, may_box),
            Operand::Function(written, _) => self.function_fits(written, target),
            Operand::Conditional(conditional) => {
                conditional.branches.iter().all(|branch| self.fits(branch, target, may_box))
            }
            Operand::Switch(_, results, _) => {
                results.iter().all(|result| self.is_convertible(result, target, may_box))
            }
        }
    }

    fn result_fits(&mut self, result: &Type, target: &Type, may_box: bool) -> bool {
        match (self.unknowns.known(result), target) {
            (Type::Unknown(unknown), Type::Primitive(_)) => {
                let boxed = self.unknowns.bounds_of(unknown).find_map(|bound| self.unboxed(bound));
                let boxed =
                    boxed.map_or_else(|| target.boxed(), |primitive| Type::Primitive(primitive).boxed());
                self.is_convertible(&boxed, target, may_box) && self.is_same_type(result, &boxed)
            }
            (result, _) => self.is_convertible(&result, target, may_box),
        }
    }

    /// Checks the lambdas in `operand`, whose results may bound unknowns that are about to be solved.
    pub(super) fn settle(&mut self, operand: &mut Operand, target: &Type) {
        match operand {
            Operand::Function(written, scope) => {
                let before = mem::replace(&mut self.context.scope, scope.clone());
                let function = self.deeper(written.span, |checker| checker.function(written, target));
                self.context.scope = before;
                *operand = function.map_or_else(|| Operand::error(written.span), Operand::Typed);
            }
            Operand::Generic(invocation) => self.settle_arguments(invocation),
            Operand::Conditional(conditional) => {
                conditional.branches.iter_mut().for_each(|branch| self.settle(branch, target))
            }
            Operand::Typed(_) | Operand::Switch(..) => {}
        }
    }

    /// Converts `operand` to `target` as an assignment does.
    pub(super) fn finish(&mut self, mut operand: Operand, target: &Type) -> Expression {
        if let Operand::Function(..) = operand {
            self.settle(&mut operand, target);
            return self.standalone(operand);
        }
        if matches!(operand, Operand::Generic(_))
            && self.attempt(|checker| checker.fits(&operand, target, true))
        {
            return self.pass(operand, target);
        }
        self.convert_parts(operand, target, Self::finish).unwrap_or_else(|value| self.assign(value, target))
    }

    /// Converts an argument that is known to fit `target`, after [`Self::settle`].
    pub(super) fn pass(&mut self, operand: Operand, target: &Type) -> Expression {
        self.convert_parts(operand, target, Self::pass).unwrap_or_else(|value| self.coerce(value, target))
    }

    /// Converts each result of a conditional or a switch. Any other operand is returned as `Err`, unconverted.
    fn convert_parts(
        &mut self,
        operand: Operand,
        target: &Type,
        convert: fn(&mut Self, Operand, &Type) -> Expression,
    ) -> Result<Expression, Expression> {
        match operand {
            Operand::Conditional(conditional) => {
                let Conditional { condition, branches, span } = *conditional;
                Ok(choice(
                    condition,
                    branches.map(|branch| convert(self, branch, target)),
                    target.clone(),
                    span,
                ))
            }
            Operand::Switch(mut switch, _, span) => {
                for result in switches::results(&mut switch) {
                    let value = mem::replace(result, Expression::error(span));
                    *result = convert(self, Operand::Typed(value), target);
                }
                Ok(Expression::new(ExpressionKind::Switch(switch), target.clone(), span))
            }
            _ => Err(self.standalone(operand)),
        }
    }

    pub(super) fn standalone(&mut self, operand: Operand) -> Expression {
        match operand {
            Operand::Typed(value) => value,
            Operand::Generic(invocation) => self.complete(*invocation),
            Operand::Function(written, _) => self.refuse(
                Diagnostic::error(
                    written.span,
                    "A lambda or a method reference needs an interface to stand for.",
                )
                .advise("Assign it to a variable of a type such as `Runnable`, or pass it to a method."),
            ),
            Operand::Conditional(conditional) => {
                let Conditional { condition, branches, span } = *conditional;
                let branches = branches.map(|branch| self.standalone(branch));
                let ty = self.common_type(&branches.each_ref());
                choice(condition, branches.map(|branch| self.coerce(branch, &ty)), ty, span)
            }
            Operand::Switch(mut switch, results, span) => {
                let ty = self.common_type(
                    &switches::results(&mut switch).into_iter().map(|result| &*result).collect::<Vec<_>>(),
                );
                self.pass(Operand::Switch(switch, results, span), &ty)
            }
        }
    }
}

fn choice(condition: Expression, [then, otherwise]: [Expression; 2], ty: Type, span: Span) -> Expression {
    let constant = match (&condition.constant, &then.constant, &otherwise.constant) {
        (Some(Constant::Boolean(holds)), Some(then), Some(otherwise))
            if !ty.is_reference() || ty == Type::STRING =>
        {
            Some(if *holds { then } else { otherwise }.clone())
        }
        _ => None,
    };
    let [condition, then, otherwise] = [condition, then, otherwise].map(Box::new);
    Expression { kind: ExpressionKind::Conditional { condition, then, otherwise }, ty, constant, span }
}
