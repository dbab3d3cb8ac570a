//! The objects around a piece of code: `this`, `super`, and those of enclosing classes.

use super::{
    Checker, advice,
    names::{Use, field},
};
use crate::{
    diagnostic::Diagnostic,
    model::{
        ClassId,
        body::{Expression, ExpressionKind},
    },
    source::Span,
    syntax::tree,
};

impl Checker {
    /// `this`, or `Outer.this`.
    pub(super) fn this(&mut self, qualifier: Option<&tree::Type>, usage: Use, span: Span) -> Expression {
        let named = qualifier.map(|qualifier| self.resolve(qualifier).class());
        match self.context.scope.classes().find(|&(class, _)| named.is_none_or(|named| named == Some(class)))
        {
            Some((_, true)) => self.refuse(
                Diagnostic::error(span, "Static code belongs to no object, so it has no `this` or `super`.")
                    .advise("Remove `static` from this method, or use an object that you have made."),
            ),
            Some((class, false)) => self.enclosing_object(class, false, "this", usage, span),
            None => self.refuse(Diagnostic::error(span, "That is not a class around this code.")),
        }
    }

    pub(super) fn super_object(&mut self, qualifier: Option<&tree::Type>, span: Span) -> Expression {
        let interface = qualifier
            .and_then(|named| self.resolve(named).class())
            .filter(|&named| self.model[named].is_interface());
        let object = self.this(qualifier.filter(|_| interface.is_none()), Use::Read, span);
        let Some(class) = object.ty.class().map(|class| &self.model[class]) else { return object };
        let parent = match interface {
            Some(interface) => class.interfaces.iter().find(|ty| ty.class() == Some(interface)),
            None => class.superclass.as_ref().filter(|_| !class.is_interface()),
        };
        match parent {
            Some(parent) => Expression { ty: parent.clone(), ..object },
            None => self.refuse(Diagnostic::error(span, "There is no such supertype here.")),
        }
    }

    /// The enclosing object of type `class`, through which the member `name` is used.
    pub(super) fn enclosing_object(
        &mut self,
        class: ClassId,
        in_static: bool,
        name: &str,
        usage: Use,
        span: Span,
    ) -> Expression {
        if in_static {
            return self.refuse(advice::needs_object(name, &self.model[class].name, span));
        }
        if self.declaration(class).is_unconstructed && usage == Use::Read {
            let message = format!("`{name}` cannot be used until `super(…)` or `this(…)` has been called.");
            return self.refuse(
                Diagnostic::error(span, message)
                    .advise("Use a parameter of the constructor, or a static member."),
            );
        }
        self.object_of(class, span)
    }

    pub(super) fn object_of(&mut self, class: ClassId, span: Span) -> Expression {
        let mut around = self.context.scope.classes().map(|(class, _)| class);
        let Some(mut current) = around.next() else { return Expression::error(span) };
        let mut object = Expression::new(ExpressionKind::This, self.own_type(current), span);
        while current != class {
            self.load(current);
            let Some((outer, next)) = self.declaration(current).outer.zip(around.next()) else {
                return self
                    .refuse(Diagnostic::error(span, "Static code cannot reach the object that this needs."));
            };
            (object, current) = (field(Some(object), outer, self.model[outer].ty.clone(), span), next);
        }
        object
    }
}
