//! Checks expressions, by passing each kind to the function for it.

use super::{Checker, advice, conversions::uncast, names::Use, operands::Operand, scope::Entry};
use crate::{
    diagnostic::Diagnostic,
    model::{
        LocalId, LocalKind, Type,
        body::{Expression, ExpressionKind},
    },
    source::Span,
    syntax::tree::{self, BinaryOperator, ExpressionKind as Written, Name, UnaryOperator},
};

impl Checker {
    /// Checks an expression that has no target type. Its type may be `void`.
    pub(super) fn expression(&mut self, written: &tree::Expression) -> Expression {
        let operand = self.operand(written);
        self.standalone(operand)
    }

    pub(super) fn value(&mut self, written: &tree::Expression) -> Expression {
        let value = self.expression(written);
        if value.ty == Type::Void { self.refuse(advice::no_value(value.span)) } else { value }
    }

    /// Checks an expression that is assigned to, or returned as, the type `target`.
    pub(super) fn expression_as(&mut self, written: &tree::Expression, target: &Type) -> Expression {
        match &without_parentheses(written).kind {
            Written::ArrayItems(items) => self.array_items(items, target, written.span),
            Written::Switch(switch) => self.switch_as(switch, target, written.span),
            _ => {
                let operand = self.operand(written);
                self.finish(operand, target)
            }
        }
    }

    pub(super) fn condition(&mut self, written: &tree::Expression) -> Expression {
        self.expression_as(written, &Type::BOOLEAN)
    }

    pub(super) fn operand<'t>(&mut self, written: &'t tree::Expression) -> Operand<'t> {
        let span = written.span;
        let operand = self.deeper(span, |checker| match &written.kind {
            Written::Parenthesized(inner) => checker.operand(inner),
            Written::Call(call) => checker.call(call, span),
            Written::New(new) => checker.creation(new, span),
            Written::Conditional { condition, then, otherwise } => {
                checker.conditional(condition, then, otherwise, span)
            }
            Written::Switch(switch) => checker.switch_operand(switch, span),
            Written::Lambda(_) | Written::MethodReference { .. } => {
                Operand::Function(written, checker.context.scope.clone())
            }
            _ => Operand::Typed(checker.plain_expression(written)),
        });
        operand.unwrap_or_else(|| Operand::error(span))
    }

    fn plain_expression(&mut self, written: &tree::Expression) -> Expression {
        let span = written.span;
        match &written.kind {
            Written::Literal(constant) => Expression::literal(constant.clone(), span),
            Written::Null => Expression::null(span),
            Written::Name(_) | Written::Field { .. } => {
                let variable = self.variable(written, Use::Read);
                self.read_variable(variable)
            }
            Written::This(qualifier) => self.this(qualifier.as_ref(), Use::Read, span),
            Written::ClassLiteral(ty) => self.class_literal(ty, span),
            Written::Index { array, index } => self.element(array, index, span),
            Written::NewArray { ty, lengths, items } => self.new_array(ty, lengths, items.as_deref(), span),
            Written::Unary { operator, operand } => self.unary(*operator, operand, span),
            Written::Binary { operator, left, right } => self.binary(*operator, left, right, span),
            Written::Increment { operator, is_postfix, target } => {
                self.increment(*operator, *is_postfix, target, span)
            }
            Written::Assign { operator, target, value } => self.assignment(*operator, target, value, span),
            Written::Cast { ty, operand } => self.written_cast(ty, operand, span),
            Written::Matches { operand, pattern } => {
                let operand = self.value(operand);
                self.matches(operand, pattern, false).test
            }
            Written::InstanceOf { operand, ty, binding } => {
                self.instance_of(operand, ty, binding.as_ref(), span)
            }
            _ => self.refuse(Diagnostic::error(span, "This cannot stand here as a value.")),
        }
    }

    fn class_literal(&mut self, written: &tree::Type, span: Span) -> Expression {
        let ty = self.resolve_result(written);
        if ty.mentions(&|part| matches!(part, Type::Variable(_))) {
            return self.refuse(Diagnostic::error(span, "A type parameter has no `.class`."));
        }
        let argument =
            if ty == Type::Void { Type::of(self.library_class("java.lang.Void")) } else { ty.boxed() };
        let class = Type::Class(self.library_class("java.lang.Class"), Some([argument].into()));
        Expression::new(ExpressionKind::ClassLiteral(self.model.erase(&ty)), class, span)
    }

    fn written_cast(&mut self, ty: &tree::Type, operand: &tree::Expression, span: Span) -> Expression {
        let to = self.resolve(ty);
        let value = match self.operand(operand) {
            function @ Operand::Function(..) => self.finish(function, &to),
            operand => self.standalone(operand),
        };
        if value.ty == Type::Void {
            self.refuse(advice::no_value(value.span))
        } else {
            self.cast(value, &to, span)
        }
    }

    fn instance_of(
        &mut self,
        operand: &tree::Expression,
        ty: &tree::Type,
        binding: Option<&Name>,
        span: Span,
    ) -> Expression {
        let operand = self.value(operand);
        let tested = self.tested_type(&operand, ty);
        let binding = binding.map(|name| self.new_local(LocalKind::Binding, name, tested.clone(), false));
        let tested = Some(self.model.erase(&tested));
        Expression::new(
            ExpressionKind::InstanceOf { operand: Box::new(uncast(operand)), tested, binding },
            Type::BOOLEAN,
            span,
        )
    }

    /// Checks the type in an `instanceof` or a pattern.
    pub(super) fn tested_type(&mut self, value: &Expression, written: &tree::Type) -> Type {
        let tested = self.resolve_reference(written);
        let [given, wanted] = [&value.ty, &tested].map(|ty| self.model.describe(ty));
        if !value.ty.is_reference() {
            self.error(
                value.span,
                format!("Only an object's class can be tested, and this is of type `{given}`."),
            );
        } else if !self.is_castable(&value.ty, &tested) {
            self.error(value.span, format!("A value of type `{given}` can never be a `{wanted}`."));
        } else if !self.is_reifiable(&tested)
            && value.ty.arguments().is_empty()
            && !self.is_subtype(&value.ty, &tested)
        {
            let error = Diagnostic::error(
                value.span,
                format!(
                    "The type arguments of `{wanted}` are gone when the program runs, so they cannot be tested."
                ),
            );
            self.report(error.advise("Write `<?>`, or leave them out."));
        }
        tested
    }

    /// Brings into scope the pattern variables that are bound when `condition` evaluates to `outcome`.
    pub(super) fn bind(&mut self, condition: &Expression, outcome: bool) {
        let mut bindings = Vec::new();
        find_bindings(condition, outcome, &mut bindings);
        for binding in bindings {
            self.introduce(Entry::Local(binding), condition.span);
        }
    }

    /// Checks code that runs only if `condition` evaluates to `outcome`, with its pattern variables in scope.
    pub(super) fn with_bindings<T>(
        &mut self,
        condition: &Expression,
        outcome: bool,
        check: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.scoped(|checker| {
            checker.bind(condition, outcome);
            check(checker)
        })
    }
}

pub(super) fn has_bindings(condition: &Expression) -> bool {
    let mut found = Vec::new();
    [true, false].into_iter().for_each(|outcome| find_bindings(condition, outcome, &mut found));
    !found.is_empty()
}

fn find_bindings(condition: &Expression, outcome: bool, found: &mut Vec<LocalId>) {
    match (&condition.kind, outcome) {
        (ExpressionKind::InstanceOf { binding, .. }, true) => found.extend(binding),
        (ExpressionKind::Unary { operator: UnaryOperator::Not, operand }, _) => {
            find_bindings(operand, !outcome, found)
        }
        (ExpressionKind::Binary { operator: BinaryOperator::And, left, right }, true)
        | (ExpressionKind::Binary { operator: BinaryOperator::Or, left, right }, false) => {
            find_bindings(left, outcome, found);
            find_bindings(right, outcome, found);
        }
        _ => {}
    }
}

pub(super) fn without_parentheses(mut written: &tree::Expression) -> &tree::Expression {
    while let Written::Parenthesized(inner) = &written.kind {
        written = inner;
    }
    written
}
