//! What a class extends and implements.

use std::rc::Rc;

use super::{Checker, classes::Stage};
use crate::{
    diagnostic::Diagnostic,
    model::{ClassId, Type},
    syntax::tree::{self, ClassKind, Modifiers},
};

/// Subtyping searches a class's ancestors, so their number is limited. Real classes have far fewer.
const MAX_ANCESTORS: usize = 100;

impl Checker {
    /// `class`, its superclasses from the nearest, and then their interfaces.
    pub(super) fn ancestors(&mut self, class: ClassId) -> Rc<[ClassId]> {
        if let Some(known) = &self.declaration(class).ancestors {
            return known.clone();
        }
        self.link(class);
        let ancestors: Rc<[_]> = self.model.ancestors(class).into();
        if ancestors.iter().all(|&ancestor| self.declaration(ancestor).stage >= Stage::Linked) {
            self.declaration(class).ancestors = Some(ancestors.clone());
        }
        ancestors
    }

    pub(super) fn inherits(&mut self, class: ClassId, ancestor: ClassId) -> bool {
        class == ancestor || ancestor == ClassId::OBJECT || self.ancestors(class).contains(&ancestor)
    }

    pub(super) fn link(&mut self, class: ClassId) {
        let tree = self.tree(class);
        if self.declaration(class).stage >= Stage::Linking {
            return;
        }
        self.declaration(class).stage = Stage::Linking;
        let scope = self.declaration(class).header_scope.clone();
        self.in_new_context(scope, |checker| {
            if class != ClassId::OBJECT {
                let superclass = checker.superclass(class, &tree);
                checker.model[class].superclass = Some(superclass);
            }
            for written in &tree.interfaces {
                if let Some(interface) = checker.supertype(class, written, true) {
                    checker.model[class].interfaces.push(interface);
                }
            }
            checker.declaration(class).stage = Stage::Linked;
            checker
                .bound_type_parameters(&tree.type_parameters, &checker.model[class].type_parameters.clone());
        });
    }

    /// An anonymous class has its one supertype from the `new` around it.
    pub(super) fn link_anonymous(&mut self, class: ClassId, supertype: Type, is_interface: bool) {
        let linked = &mut self.model[class];
        if is_interface {
            (linked.superclass, linked.interfaces) = (Some(Type::OBJECT), vec![supertype]);
        } else {
            linked.superclass = Some(supertype);
        }
        self.link(ClassId::OBJECT);
        self.declaration(class).stage = Stage::Linked;
    }

    fn superclass(&mut self, class: ClassId, tree: &tree::ClassDeclaration) -> Type {
        self.link(ClassId::OBJECT);
        let mut implied = |name| {
            let class = self.name_library_class("java.lang", name).expect("the library has it");
            self.link(class);
            class
        };
        match (tree.kind, &tree.superclass) {
            (ClassKind::Enum, _) => Type::Class(implied("Enum"), Some([Type::of(class)].into())),
            (ClassKind::Record, _) => Type::of(implied("Record")),
            (_, Some(written)) => self.supertype(class, written, false).unwrap_or(Type::OBJECT),
            (_, None) => Type::OBJECT,
        }
    }

    /// Resolves one supertype. It is checked before it is added, so the classes never form a cycle.
    fn supertype(&mut self, class: ClassId, written: &tree::Type, wants_interface: bool) -> Option<Type> {
        let ty = self.resolve(written);
        let name = self.model.describe(&ty);
        let Some(parent) = ty.class() else {
            if !ty.is_error() {
                self.error(written.span, format!("`{name}` is not a class or an interface."));
            }
            return None;
        };
        let ancestors = self.deeper(written.span, |checker| checker.ancestors(parent))?;
        let error = |message: String| Diagnostic::error(written.span, message);
        let (child, declared) = (&self.model[class], &self.model[parent]);
        let is_own_member = std::iter::successors(declared.enclosing, |&around| self.model[around].enclosing)
            .any(|around| around == class);
        let fault = if ancestors.contains(&class) || is_own_member {
            Diagnostic::error(child.span, format!("`{}` would inherit from itself.", child.name))
        } else if ancestors.len() > MAX_ANCESTORS {
            Diagnostic::unsupported(written.span, format!("`{name}` has over {MAX_ANCESTORS} supertypes."))
        } else if wants_interface && !declared.is_interface() {
            error(format!("`{name}` is a class, but an interface is needed here."))
                .advise("A class `extends` a class, and `implements` an interface.")
        } else if !wants_interface && declared.is_interface() {
            error(format!("`{name}` is an interface, so a class cannot extend it."))
                .advise(format!("Write `implements {name}`."))
        } else if declared.modifiers.contains(Modifiers::FINAL)
            || declared.kind == ClassKind::Enum
            || matches!(&*declared.binary_name, "java.lang.Enum" | "java.lang.Record")
        {
            error(format!("No class can extend `{name}`, which is final."))
        } else if child.interfaces.iter().any(|existing| existing.class() == Some(parent)) {
            error(format!("`{name}` is named twice."))
        } else if ty.arguments().iter().any(|argument| matches!(argument, Type::Extends(_) | Type::Super(_)))
        {
            error("A supertype cannot have `?` as a type argument.".into())
        } else {
            return Some(ty);
        };
        self.report(fault);
        None
    }

    /// A class can have a generic supertype with only one set of arguments.
    pub(super) fn check_supertype_arguments(&mut self, class: ClassId) {
        let parents: Vec<_> = self.model[class].supertypes().cloned().collect();
        for &ancestor in &self.ancestors(class)[1..] {
            let views: Vec<_> = parents
                .iter()
                .filter_map(|parent| self.as_supertype(parent, ancestor))
                .filter(|view| !view.arguments().is_empty())
                .collect();
            if let Some(other) = views.iter().find(|view| !self.is_same_type(view, &views[0])) {
                let [first, second] = [&views[0], other].map(|view| self.model.describe(view));
                self.error(
                    self.model[class].span,
                    format!("A class cannot be both a `{first}` and a `{second}`."),
                );
            }
        }
    }

    /// The classes that name the sealed `parent` as a supertype.
    pub(super) fn subclasses(&mut self, parent: ClassId) -> Vec<ClassId> {
        if self.model[parent].is_in_library() {
            return self.permitted(parent);
        }
        let classes = self.model.own_classes();
        classes.filter(|&class| self.model[class].supertypes().any(|ty| ty.class() == Some(parent))).collect()
    }

    /// The classes after `permits`.
    fn permitted(&mut self, parent: ClassId) -> Vec<ClassId> {
        let (tree, scope) = (self.tree(parent), self.declaration(parent).header_scope.clone());
        self.in_new_context(scope, |checker| {
            tree.permits.iter().filter_map(|ty| checker.resolve(ty).class()).collect()
        })
    }

    pub(super) fn check_sealing(&mut self, class: ClassId) {
        let (name, span, modifiers) =
            (self.model[class].name.clone(), self.model[class].span, self.model[class].modifiers);
        if modifiers.contains(Modifiers::SEALED) && self.subclasses(class).is_empty() {
            self.error(span, format!("The sealed `{name}` needs at least one subclass."));
        }
        let parents = self.model[class].supertypes().filter_map(Type::class);
        let sealed: Vec<_> =
            parents.filter(|&parent| self.model[parent].modifiers.contains(Modifiers::SEALED)).collect();
        if sealed.is_empty() && modifiers.contains(Modifiers::NON_SEALED) {
            self.error(span, format!("`{name}` is `non-sealed`, but has no sealed supertype."));
        }
        for parent in sealed {
            let tree = self.tree(parent);
            let is_permitted = if tree.permits.is_empty() {
                tree.span.file == span.file
            } else {
                self.permitted(parent).contains(&class)
            };
            if !is_permitted || self.declaration(class).is_local {
                self.error(span, format!("The sealed `{}` does not permit this subclass.", tree.name.text));
            } else if self.model[class].kind != ClassKind::Enum
                && !modifiers.intersects(Modifiers::FINAL | Modifiers::SEALED | Modifiers::NON_SEALED)
            {
                self.error(
                    span,
                    format!(
                        "`{name}` must be `final`, `sealed` or `non-sealed`, as its supertype is sealed."
                    ),
                );
            }
        }
    }
}
