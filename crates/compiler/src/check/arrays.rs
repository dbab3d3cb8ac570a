//! Making arrays, and indexing them.

use super::Checker;
use crate::{
    diagnostic::Diagnostic,
    model::{
        Type,
        body::{Expression, ExpressionKind},
    },
    source::Span,
    syntax::tree,
};

impl Checker {
    pub(super) fn element(
        &mut self,
        array: &tree::Expression,
        index: &tree::Expression,
        span: Span,
    ) -> Expression {
        let (array, index) = (self.value(array), self.expression_as(index, &Type::INT));
        if let Some(ty) = self.element_type(&array.ty) {
            return Expression::new(
                ExpressionKind::Element { array: Box::new(array), index: Box::new(index) },
                ty,
                span,
            );
        }
        let message = format!(
            "Only an array can have `[…]`, and this is of type `{}`.",
            self.model.describe(&array.ty)
        );
        let advice = if array.ty == Type::STRING {
            "Take a character with `.charAt(…)`."
        } else if self.methods_named(&array.ty, "get").is_empty() {
            "Check its declaration, and count the brackets."
        } else {
            "Use `.get(…)` and `.set(…)`."
        };
        self.refuse(Diagnostic::error(span, message).advise(advice))
    }

    pub(super) fn element_type(&self, array: &Type) -> Option<Type> {
        match self.unknowns.known(array) {
            Type::Array(element) => Some((*element).clone()),
            Type::Variable(variable) => self.element_type(&self.model[variable].upper_bound),
            Type::Error => Some(Type::Error),
            _ => None,
        }
    }

    pub(super) fn new_array(
        &mut self,
        ty: &tree::Type,
        lengths: &[tree::Expression],
        items: Option<&tree::Expression>,
        span: Span,
    ) -> Expression {
        let ty = self.resolve(ty);
        if let Some(items) = items {
            return Expression { span, ..self.expression_as(items, &ty) };
        }
        self.check_creatable(&ty, span);
        let lengths = lengths.iter().map(|length| self.expression_as(length, &Type::INT)).collect();
        Expression::new(ExpressionKind::NewArray(lengths), ty, span)
    }

    pub(super) fn array_items(&mut self, items: &[tree::Expression], ty: &Type, span: Span) -> Expression {
        let Some(element) = ty.element() else {
            if !ty.is_error() {
                let message =
                    format!("`{{…}}` makes an array, but `{}` is needed here.", self.model.describe(ty));
                self.report(
                    Diagnostic::error(span, message)
                        .advise("The type needs one `[]` for each level of braces."),
                );
            }
            return Expression::error(span);
        };
        self.check_creatable(ty, span);
        let items = items.iter().map(|item| self.expression_as(item, element)).collect();
        Expression::new(ExpressionKind::ArrayItems(items), ty.clone(), span)
    }

    fn check_creatable(&mut self, array: &Type, span: Span) {
        if !self.is_reifiable(array) {
            let message =
                format!("An array of a generic type, `{}`, cannot be made.", self.model.describe(array));
            self.report(
                Diagnostic::error(span, message)
                    .advise("Use an `ArrayList`, or make the array without type arguments and cast it."),
            );
        }
    }

    /// Whether all of the type is still known when the program runs.
    pub(super) fn is_reifiable(&self, ty: &Type) -> bool {
        match ty {
            Type::Array(element) => self.is_reifiable(element),
            Type::Variable(_) => false,
            _ => ty
                .arguments()
                .iter()
                .all(|argument| matches!(argument, Type::Extends(bound) if **bound == Type::OBJECT)),
        }
    }
}
