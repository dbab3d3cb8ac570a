//! Which modifiers a declaration may have, which it has without saying so, and who may use it.

use super::Checker;
use crate::{
    diagnostic::Diagnostic,
    model::{ClassId, Type},
    source::Span,
    syntax::tree::{self, ClassKind, Modifiers as M},
};

pub(super) const ACCESS: M = M::PUBLIC.union(M::PROTECTED).union(M::PRIVATE);

/// In each pair, a modifier on the left cannot be combined with a different one on the right.
const EXCLUSIVE: [(M, M); 6] = [
    (ACCESS, ACCESS),
    (M::ABSTRACT, M::FINAL.union(M::NATIVE).union(M::DEFAULT)),
    (M::DEFAULT, M::STATIC.union(M::PRIVATE)),
    (M::FINAL, M::VOLATILE.union(M::SEALED).union(M::NON_SEALED)),
    (M::SEALED, M::NON_SEALED),
    (M::NATIVE, M::STRICTFP),
];

fn word(modifiers: M) -> String {
    modifiers.iter_names().next().map_or_else(String::new, |(name, _)| name.to_lowercase().replace('_', "-"))
}

/// From 0 for private to 3 for public.
pub(super) fn access_level(modifiers: M) -> u8 {
    match modifiers & ACCESS {
        M::PRIVATE => 0,
        M::PROTECTED => 2,
        M::PUBLIC => 3,
        _ => 1,
    }
}

impl Checker {
    pub(super) fn class_modifiers(
        &mut self,
        tree: &tree::ClassDeclaration,
        enclosing: Option<ClassId>,
        is_local: bool,
    ) -> M {
        let is_in_interface = !is_local && enclosing.is_some_and(|class| self.model[class].is_interface());
        let by_place = match enclosing {
            None => M::PUBLIC,
            Some(_) if is_local => M::empty(),
            Some(_) if is_in_interface => M::PUBLIC | M::STATIC,
            Some(_) => ACCESS | M::STATIC,
        };
        let sealing = M::SEALED | M::NON_SEALED;
        let (by_kind, mut implied) = match tree.kind {
            ClassKind::Class => (M::ABSTRACT | M::FINAL | sealing, M::empty()),
            ClassKind::Interface => (M::ABSTRACT | sealing, M::ABSTRACT),
            ClassKind::Enum => (M::empty(), M::empty()),
            ClassKind::Record | ClassKind::Implicit => (M::FINAL, M::FINAL),
        };
        implied.set(M::STATIC, enclosing.is_some() && (is_in_interface || tree.kind != ClassKind::Class));
        implied.set(M::PUBLIC, is_in_interface);
        self.allowed(tree.modifiers, by_place | by_kind | M::STRICTFP, tree.span) | implied
    }

    pub(super) fn field_modifiers(&mut self, field: &tree::Variable, class: ClassId) -> M {
        let constant = M::PUBLIC | M::STATIC | M::FINAL;
        if self.model[class].is_interface() {
            self.allowed(field.modifiers, constant, field.name.span) | constant
        } else {
            self.allowed(field.modifiers, ACCESS | constant | M::TRANSIENT | M::VOLATILE, field.name.span)
        }
    }

    pub(super) fn method_modifiers(&mut self, method: &tree::Method, class: ClassId) -> M {
        let (written, span) = (method.modifiers, method.name.span);
        if written.contains(M::ABSTRACT) && written.intersects(M::PRIVATE | M::STATIC) {
            self.error(
                span,
                format!(
                    "A method cannot be both `abstract` and `{}`.",
                    word(written & (M::PRIVATE | M::STATIC))
                ),
            );
        }
        if written.contains(M::NATIVE) && !self.is_in_library() {
            self.report(Diagnostic::unsupported(span, "A `native` method needs code that is not Java."));
        }
        match (self.model[class].kind, &method.result) {
            (ClassKind::Enum, None) => self.allowed(written, M::PRIVATE, span) | M::PRIVATE,
            (_, None) => self.allowed(written, ACCESS, span),
            (ClassKind::Interface, _) => {
                let with_body = M::DEFAULT | M::STATIC | M::PRIVATE;
                let mut modifiers =
                    self.allowed(written, with_body | M::PUBLIC | M::ABSTRACT | M::STRICTFP, span);
                modifiers.set(M::PUBLIC, !written.contains(M::PRIVATE));
                modifiers.set(M::ABSTRACT, !written.intersects(with_body));
                modifiers
            }
            _ => {
                let others = M::DEFAULT | M::SEALED | M::NON_SEALED | M::TRANSIENT | M::VOLATILE;
                self.allowed(written, !others, span)
            }
        }
    }

    /// Whether a local variable or a parameter is `final`, the one modifier that it may have.
    pub(super) fn is_final(&mut self, modifiers: M, span: Span) -> bool {
        !self.allowed(modifiers, M::FINAL, span).is_empty()
    }

    fn allowed(&mut self, written: M, allowed: M, span: Span) -> M {
        if !allowed.contains(written) {
            let error =
                Diagnostic::error(span, format!("`{}` is not allowed here.", word(written - allowed)));
            self.report(error.advise("Remove it, or check that the declaration is inside the right braces."));
        }
        for (left, right) in EXCLUSIVE {
            if let Some(first) =
                (written & left).iter().next().filter(|&first| written.intersects(right - first))
            {
                let second = written & (right - first);
                self.error(span, format!("`{}` and `{}` cannot go together.", word(first), word(second)));
            }
        }
        written & allowed
    }

    /// Whether the current code can see a member at all. The library's non-public members are invisible to a program.
    pub(super) fn is_visible(&self, modifiers: M, owner: ClassId) -> bool {
        modifiers.intersects(M::PUBLIC | M::PROTECTED)
            || !self.model[owner].is_in_library()
            || self.is_in_library()
    }

    /// Whether a member of `owner` may be used here. `through` is the type of the object that it is used on.
    pub(super) fn is_accessible(&mut self, modifiers: M, owner: ClassId, through: Option<&Type>) -> bool {
        if modifiers.contains(M::PUBLIC) || self.is_in_library() {
            return true;
        }
        if modifiers.contains(M::PRIVATE) {
            // In a top-level class's own header there is no class yet.
            return self.current_class().is_none_or(|class| self.outermost(class) == self.outermost(owner));
        }
        self.model[owner].package == self.unit().package
            || modifiers.contains(M::PROTECTED)
                && self.context.scope.classes().any(|(class, _)| {
                    let through = through.filter(|_| !modifiers.contains(M::STATIC));
                    self.inherits(class, owner)
                        && through.is_none_or(|ty| self.as_supertype(ty, class).is_some())
                })
    }

    pub(super) fn inaccessible(&self, what: &str, modifiers: M, owner: ClassId, span: Span) -> Diagnostic {
        let owner = &self.model[owner].name;
        let (access, advice) = match modifiers & ACCESS {
            M::PRIVATE => {
                ("private", format!("Only `{owner}` itself can use it. Use one of its public methods."))
            }
            M::PROTECTED => {
                ("protected", format!("Only the package and the subclasses of `{owner}` can use it."))
            }
            _ => ("not public", "Only its own package can use it.".into()),
        };
        Diagnostic::error(span, format!("`{what}` is {access} in `{owner}`.")).advise(advice)
    }

    fn outermost(&self, class: ClassId) -> ClassId {
        self.model[class].enclosing.map_or(class, |enclosing| self.outermost(enclosing))
    }
}
